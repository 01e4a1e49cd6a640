import type { Section } from './section';

export const operationSections: Section[] = [];
