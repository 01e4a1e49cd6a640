import { MAX_TEXT_LENGTH } from '@acca/protocol/commands/work';
import { readStdin } from '../input';

/** A dash stands for stdin. */
export async function textOrStdin<Text extends string | undefined>(text: Text): Promise<string | Text> {
  return text === '-' ? readStdin(MAX_TEXT_LENGTH) : text;
}
