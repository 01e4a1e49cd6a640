import type { Section } from './section';

export const workSections: Section[] = [];
