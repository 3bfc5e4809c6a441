import { type Ball, returnAimed, speedOf } from '../common/ball';
import { updateWith } from '../pong/rules';

/** Speeds are in pixels per step. `first` is the speed of Pong's serve. */
export const SPEED = { first: 3.5, gain: 0.25, max: 8 };

export function returnSpeed(ball: Ball): number {
  return Math.min(speedOf(ball) + SPEED.gain, SPEED.max);
}

export const update = updateWith((ball, paddle) => {
  returnAimed(ball, paddle, 'top', returnSpeed(ball));
});
