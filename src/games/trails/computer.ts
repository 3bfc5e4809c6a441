// The computer imagines a few short paths, and takes the one that stays clear for longest.
import type { Random } from 'pipocket';
import { advance, type Field, type Head, isBlocked } from './field';

/** It chooses only once in this many steps. So it is sometimes too late, as people are. */
export const REACTION_STEPS = 9;
const SIGHT_STEPS = 90;
/** Each path turns for this many steps, and then goes straight. */
const BENDS = [10, 30, 60];
/** These two are worth as much as this many clear steps. They make the line curve with no jitter. */
const WHIM = 4;
const HABIT = 2;

/** Returns −1 for left, +1 for right, or 0. */
export function chooseTurn(
  field: Field,
  line: Head & { turn: number },
  speed: number,
  random: Random,
): number {
  let best = { turn: 0, worth: -Infinity };
  for (const turn of [0, -1, 1]) {
    const clear = (turn === 0 ? [0] : BENDS).map((bend) =>
      clearSteps(field, line, speed, turn, bend),
    );
    const worth = Math.max(...clear) + random.next() * WHIM + (turn === line.turn ? HABIT : 0);
    if (worth > best.worth) best = { turn, worth };
  }
  return best.turn;
}

function clearSteps(field: Field, from: Head, speed: number, turn: number, bend: number): number {
  const head = { x: from.x, y: from.y, heading: from.heading };
  for (let step = 0; step < SIGHT_STEPS; step++) {
    advance(head, step < bend ? turn : 0, speed);
    if (isBlocked(field, head)) return step;
  }
  return SIGHT_STEPS;
}
