import { steps } from 'pipocket';
import { isThreatened } from '../../../src/games/scud/computer';
import { canFire, SIZE, type State } from '../../../src/games/scud/state';
import type { Player } from './player';

const REACTION = steps(300);

/** Moves across the field and fires from each column. It avoids the missiles that it can see. */
export const scud: Player<State> = () => {
  let waited = 0;
  let direction = 1;
  return (state) => {
    if (++waited % REACTION !== 0) return {};
    const { column, shotsSinceMoving } = state.ships[0];
    const isSafe = (at: number): boolean => at >= 0 && at < SIZE && !isThreatened(state, 0, at, 0);

    if (isSafe(column) && shotsSinceMoving === 0) return { click: canFire(state, 0) };
    if (!isSafe(column + direction)) direction = -direction;
    return isSafe(column + direction) ? { x: direction } : { click: true };
  };
};
