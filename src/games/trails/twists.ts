import type { Phrase } from 'pipocket';

/** What is special about one round. */
export interface Twist {
  name?: Phrase;
  /** In pixels a step. Below 0.6, a head would feel its own trail. */
  speed: number;
  /** How many steps a trail lasts between two gaps, on average. */
  dash: number;
  /** How many steps a gap lasts. */
  gap: number;
  hasRocks?: boolean;
  /** The walls close in from the first step. */
  isSqueezed?: boolean;
}

const USUAL = { speed: 0.65, dash: 140, gap: 20 };

/** The first and the last round of a match have no twist. The rounds between have one each. */
export const TWISTS: Twist[] = [
  USUAL,
  { ...USUAL, name: { en: 'Faster!', fr: 'Plus vite !' }, speed: 0.95, gap: 15 },
  { ...USUAL, name: { en: 'Many gaps', fr: 'Plein de trous' }, dash: 40, gap: 28 },
  { ...USUAL, name: { en: 'Rocks', fr: 'Des rochers' }, hasRocks: true },
  { ...USUAL, name: { en: 'The walls close in', fr: 'Les murs avancent' }, isSqueezed: true },
  { ...USUAL, name: { en: 'No gaps', fr: 'Aucun trou' }, gap: 0 },
];
