import type { DeepReadonly, Point, RepeatingKey } from 'pipocket';
import { distance, type Grid, includes, isInside } from './grid';

/** Positions are counted in cells, and times in steps. */
export interface State {
  grid: Grid;
  /** The head comes first. */
  body: Point[];
  /** The direction of the next move: one cell along one axis. */
  heading: Point;
  /** The directions that the player has asked for. The snake takes one at each move. */
  turns: Point[];
  /** Which way the stick was pushed at the last step. */
  pushed: Point;
  moveIn: number;
  hasCrashed: boolean;
  eaten: number;
  food: Point | null;
  /** While there is no food, this is the time until food appears by itself. */
  foodIn: number;
  rocks: Rock[];
  /** The guest, if there is one. */
  master: Master | null;
}

export interface Rock extends Point {
  crumblesIn: number;
}

export type Tool = 'food' | 'rock';

/** Why the master could not place something. */
export type Refusal = 'outside' | 'hasFood' | 'notReady' | 'nearHead' | 'taken';

export interface Master {
  tool: Tool;
  cooldowns: Record<Tool, number>;
  cursor: Point;
  keys: { x: RepeatingKey; y: RepeatingKey };
  refusal: { reason: Refusal; stepsLeft: number } | null;
}

export function isFree({ grid, body, rocks, food }: DeepReadonly<State>, cell: Point): boolean {
  if (food && distance(food, cell) === 0) return false;
  return isInside(grid, cell) && !includes(body, cell) && !includes(rocks, cell);
}
