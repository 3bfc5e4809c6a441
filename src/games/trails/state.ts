import type { Colour, DeepReadonly, Phrase } from 'pipocket';
import type { Field, Head } from './field';
import { type Twist, TWISTS } from './twists';

export const ROUNDS = 7;

export interface Line extends Head {
  name: Phrase;
  colour: Colour;
  isComputer: boolean;
  score: number;
  /** The part of the score that was won in this round. */
  gained: number;
  /** −1 for left, +1 for right, or 0. */
  turn: number;
  /** It counts down to the next gap, and is below 0 during that gap. */
  gapIn: number;
  /** How many steps ago the line crashed. It is `null` while the line is still in. */
  outFor: number | null;
}

export interface State {
  /** One for each seat. The computer's lines come after the people's. */
  lines: Line[];
  field: Field;
  phase: 'aiming' | 'racing' | 'roundOver' | 'scores' | 'podium';
  /** How many steps this phase has lasted. */
  age: number;
  /** It counts from 1. A tie after the last round adds more rounds. */
  round: number;
  /** For each round, its place in TWISTS. */
  twists: number[];
  /** How thick the walls are, in pixels. */
  walls: number;
}

export function isIn({ outFor }: DeepReadonly<Line>): boolean {
  return outFor === null;
}

export function twistOf({ twists }: DeepReadonly<State>, round: number): Twist {
  return TWISTS[twists[round - 1] ?? 0];
}

/** The lines, from the highest score to the lowest. */
export function ranking({ lines }: DeepReadonly<State>): DeepReadonly<Line>[] {
  return [...lines].sort((one, other) => other.score - one.score);
}

/** The seat that has the highest score. It is `undefined` if two seats share that score. */
export function leaderOf(state: DeepReadonly<State>): number | undefined {
  const [first, second] = ranking(state);
  return first.score > second.score ? state.lines.indexOf(first) : undefined;
}
