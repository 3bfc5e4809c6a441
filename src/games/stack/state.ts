import type { DeepReadonly, Random, RepeatingKey, Seat } from 'pipocket';
import { newPair, type Pair } from './pair';
import { type Cell, COLOURS, emptyWell, type Well } from './well';

const DECK_SIZE = 128;
const PAIRS_PER_LEVEL = 12;

export interface Saved {
  /** The line of the menu that was chosen last time. */
  choice: number;
  /** The lines of the menu whose computer the player has beaten. */
  beaten: number[];
}

/** What a player, or the computer, asks the pair to do in one step. */
export interface Orders {
  shift: number;
  turn: number;
  drop: boolean;
}

export interface Player {
  seat: Seat;
  well: Well;
  phase: 'waiting' | 'steering' | 'falling' | 'popping' | 'lost';
  /** How many steps this phase has lasted. */
  age: number;
  pair: Pair;
  /** How many pairs the player has been given. */
  dealt: number;
  /** How many steps the pair has spent on the ground. */
  rested: number;
  key: RepeatingKey;
  popping: Cell[];
  /** How many times blocks have vanished since the last pair landed. */
  chain: number;
  callOut: { chain: number; isAllClear: boolean; stepsLeft: number };
  score: number;
  /** The grey blocks that the rival has sent, and that have not fallen yet. */
  greysWaiting: number;
  /** How many of those fall after this pair. The others came too late to be a fair warning. */
  greysDue: number;
}

/** What the computer means to do with its pair. */
export interface Plan {
  /** The number of the pair that this plan is for. */
  dealt: number;
  /** How many of the places have been imagined. */
  tried: number;
  best: { column: number; turn: number; worth: number } | null;
}

export interface State {
  menu: Saved;
  /** Both players get the same pairs, in this order. */
  deck: number[][];
  /** This is empty while the menu is open. */
  players: Player[];
  /** This is `null` unless the computer plays. */
  plan: Plan | null;
}

export function newDeck(random: Random): number[][] {
  const colour = (): number => random.integer(0, COLOURS - 1);
  return Array.from({ length: DECK_SIZE }, () => [colour(), colour()]);
}

export function newPlayer(seat: Seat, deck: number[][]): Player {
  return {
    seat,
    well: emptyWell(),
    phase: 'waiting',
    age: 0,
    pair: newPair(deck[0]),
    dealt: 0,
    rested: 0,
    key: { direction: 0, wait: 0 },
    popping: [],
    chain: 0,
    callOut: { chain: 0, isAllClear: false, stepsLeft: 0 },
    score: 0,
    greysWaiting: 0,
    greysDue: 0,
  };
}

export function nextKinds(
  { deck }: DeepReadonly<State>,
  { dealt }: DeepReadonly<Player>,
): readonly number[] {
  return deck[dealt % deck.length];
}

export function levelOf({ dealt }: DeepReadonly<Player>): number {
  return 1 + Math.floor(dealt / PAIRS_PER_LEVEL);
}
