import type { Section } from './section';

export const agentSections: Section[] = [];
