import { clamp, type Point } from 'pipocket';

/** The stick must move at least this far to count as a push. */
const PUSH = 0.5;
/** In a diagonal push, the weaker axis counts too if it is at least this fraction of the other. */
const DIAGONAL = 0.8;

/**
 * The stick points at a place between `from` and `to`. This returns where an object of that
 * `length` starts, when its middle is at that place.
 */
export function followStick(position: number, length: number, from: number, to: number): number {
  const centre = from + ((position + 1) / 2) * (to - from);
  return clamp(centre - length / 2, from, to - length);
}

/** Reads the stick like a direction pad. It returns −1, 0 or +1 for that axis. */
export function push(tilt: Point, axis: 'x' | 'y'): number {
  const across = axis === 'x' ? tilt.y : tilt.x;
  const isPushed = Math.abs(tilt[axis]) >= Math.max(PUSH, Math.abs(across) * DIAGONAL);
  return isPushed ? Math.sign(tilt[axis]) : 0;
}
