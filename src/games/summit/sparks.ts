// Dust and sparkles. They are only for the eye, and change nothing in the game.
import { type Canvas, type Point, rgb, WHITE } from 'pipocket';

const FAN = [-1, 1].flatMap((side) => [
  { x: side, y: -0.1 },
  { x: side * 0.6, y: -0.4 },
]);
const RING = [-1, 1].flatMap((side) => [
  { x: side, y: 0 },
  { x: 0, y: side },
  { x: side * 0.7, y: 0.7 },
  { x: side * 0.7, y: -0.7 },
]);
const KINDS = {
  dust: { colour: WHITE, directions: FAN, reach: 11, size: 3, steps: 14 },
  gold: { colour: rgb(255, 230, 110), directions: RING, reach: 14, size: 3, steps: 18 },
  puff: { colour: WHITE, directions: RING, reach: 20, size: 5, steps: 20 },
  hurt: { colour: rgb(255, 80, 90), directions: RING, reach: 34, size: 5, steps: 28 },
  party: { colour: rgb(130, 255, 150), directions: RING, reach: 30, size: 5, steps: 36 },
};

export interface Burst extends Point {
  kind: keyof typeof KINDS;
  age: number;
}

export function burst(bursts: Burst[], kind: Burst['kind'], { x, y }: Point): void {
  bursts.push({ kind, x, y, age: 0 });
}

/** Makes each burst one step older, and returns those that are not over. */
export function ageBursts(bursts: Burst[]): Burst[] {
  return bursts.filter((each) => ++each.age < KINDS[each.kind].steps);
}

export function drawBurst(canvas: Canvas, { kind, x, y, age }: Burst): void {
  const { colour, directions, reach, size, steps } = KINDS[kind];
  const left = 1 - age / steps;
  const distance = reach * (1 - left * left);
  const side = Math.ceil(size * left);
  for (const way of directions)
    canvas.fillRect(x + way.x * distance - 1, y + way.y * distance - 2, side, side, colour);
}
