import { clamp, type Point } from 'pipocket';

/** How far the stick must lean to count as a push. */
const PUSH = 0.5;
/** A slanting push counts on its weaker axis too if that is at least this share of the other. */
const DIAGONAL = 0.8;

/** Where something `length` long starts, centred where the stick points between `from` and `to`. */
export function followStick(position: number, length: number, from: number, to: number): number {
  const centre = from + ((position + 1) / 2) * (to - from);
  return clamp(centre - length / 2, from, to - length);
}

/** The stick as a direction pad: −1, 0 or +1 on that axis. */
export function push(tilt: Point, axis: 'x' | 'y'): number {
  const across = axis === 'x' ? tilt.y : tilt.x;
  const isPushed = Math.abs(tilt[axis]) >= Math.max(PUSH, Math.abs(across) * DIAGONAL);
  return isPushed ? Math.sign(tilt[axis]) : 0;
}
