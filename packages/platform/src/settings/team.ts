import type { Section } from './section';

export const teamSections: Section[] = [];
