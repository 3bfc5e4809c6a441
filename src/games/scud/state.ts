import type { RepeatingKey, Seat } from 'pipocket';

/** Each field is this many cells across and down. */
export const SIZE = 5;
export const BOTTOM_ROW = SIZE - 1;
export const MAX_IN_FLIGHT = 2;

/** What a player asks of their ship during one step. */
export type Order = 'left' | 'right' | 'fire' | null;

/** Times are in steps. */
export interface State {
  /** By seat. */
  ships: [Ship, Ship];
  missiles: Missile[];
  ticksASecond: number;
  /** From 0 to 1, when the missiles move. */
  tickProgress: number;
  /** Since the last hit, or the last speed-up for want of one. */
  calmFor: number;
  /** While an explosion plays, the missiles hold still. */
  explodingFor: number;
  /** Plays seat 1 when there is no guest. */
  computer: Computer | null;
}

export interface Ship {
  column: number;
  score: number;
  reloadIn: number;
  shotsSinceMoving: number;
  isHit: boolean;
  keys: OrderKeys;
}

export interface Missile {
  owner: Seat;
  column: number;
  /** Cells from its owner's bottom row: 1 to 4 in that field, then 5 to 9 in the other. */
  flown: number;
}

export interface OrderKeys {
  stick: RepeatingKey;
  /** A lone press of A or B, kept back in case the other follows. */
  pending: Order;
  pendingFor: number;
}

export interface Computer {
  thinksIn: number;
  /** Where it means to fire next. */
  target: number;
}

/** The row of that seat's field where the missile is; negative while it is in the other field. */
export function rowIn(seat: Seat, missile: Missile): number {
  return missile.owner === seat ? BOTTOM_ROW - missile.flown : missile.flown - SIZE;
}

/** A missile that has landed stays in sight for a tick, but is harmless. */
export function hasLanded(missile: Missile): boolean {
  return missile.flown === SIZE + BOTTOM_ROW;
}

export function countInFlight(missiles: readonly Missile[], seat: Seat): number {
  let count = 0;
  for (const missile of missiles) if (missile.owner === seat && !hasLanded(missile)) count++;
  return count;
}

export function canFire({ ships, missiles }: State, seat: Seat): boolean {
  const { column, reloadIn } = ships[seat];
  const isCellTaken = missiles.some(
    (missile) => missile.owner === seat && missile.column === column && missile.flown === 1,
  );
  return reloadIn === 0 && !isCellTaken && countInFlight(missiles, seat) < MAX_IN_FLIGHT;
}
