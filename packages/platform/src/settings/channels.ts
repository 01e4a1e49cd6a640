import type { Section } from './section';

export const channelSections: Section[] = [];
