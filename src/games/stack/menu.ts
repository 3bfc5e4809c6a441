import type { Phrase } from 'pipocket';
import { type Skill, SKILLS } from './computer';

/** The lines of the menu. A line that has a skill is a match against the computer. */
export const CHOICES: { name: Phrase; skill?: Skill }[] = [
  { name: { en: 'Play alone', fr: 'Jouer en solo' } },
  { name: { en: 'Easy rival', fr: 'Rival facile' }, skill: SKILLS.easy },
  { name: { en: 'Good rival', fr: 'Rival doué' }, skill: SKILLS.normal },
  { name: { en: 'Expert rival', fr: 'Rival expert' }, skill: SKILLS.hard },
];
