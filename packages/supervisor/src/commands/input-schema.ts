import type { Field, Fields } from '@acca/protocol/fields';
import * as z from 'zod/mini';

const DEFAULT_MAX_LENGTH = 4096;
const MAX_LIST_ITEMS = 1000;

export function inputShape(fields: Fields): Record<string, z.ZodMiniType> {
  const entries = Object.entries(fields).map(([key, field]) => {
    const schema = valueSchema(field).register(z.globalRegistry, { description: field.help });
    return [key, field.required ? schema : z.optional(schema)];
  });
  return Object.fromEntries(entries);
}

function valueSchema({ kind, choices, maxLength = DEFAULT_MAX_LENGTH }: Field): z.ZodMiniType {
  const text = choices
    ? z.enum(choices, `must be one of ${choices.join(', ')}`)
    : z.string('must be given, as text').check(z.maxLength(maxLength, `is longer than ${maxLength} characters`));
  switch (kind) {
    case 'text':
      return text;
    case 'flag':
      return z.boolean('must be true or false');
    case 'integer':
      return z.int('must be a whole number');
    case 'duration':
      return z.int('must be a number of milliseconds').check(z.minimum(0, 'must not be negative'));
    case 'list':
      return z
        .array(text, 'must be a list')
        .check(z.maxLength(MAX_LIST_ITEMS, `has more than ${MAX_LIST_ITEMS} items`));
  }
}
