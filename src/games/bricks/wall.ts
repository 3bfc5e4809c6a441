import { overlaps, type Point, type Rect } from 'pipocket';
import { type Ball, rebound } from '../common/ball';

/** These lengths are in the pixels of an 800×600 screen. */
const WALL = { x: 30, y: 50 };
const BRICK = { width: 70, height: 20, gap: 5 };
const HITS_TO_BREAK: Record<string, number> = { '#': 1, '=': 2 };

export interface Brick extends Rect {
  row: number;
  hitsLeft: number;
}

export function buildWall(level: readonly string[], scale: Point): Brick[] {
  return level.flatMap((cells, row) =>
    [...cells]
      .map((cell, column) => ({
        x: Math.round((WALL.x + column * (BRICK.width + BRICK.gap)) * scale.x),
        y: Math.round((WALL.y + row * (BRICK.height + BRICK.gap)) * scale.y),
        width: Math.round(BRICK.width * scale.x),
        height: Math.round(BRICK.height * scale.y),
        row,
        hitsLeft: HITS_TO_BREAK[cell] ?? 0,
      }))
      .filter((brick) => brick.hitsLeft > 0),
  );
}

/** Bounces the ball off the first brick that it hit, if it hit one, and returns that brick. */
export function bounceOffBricks(ball: Ball, bricks: readonly Brick[]): Brick | undefined {
  let first: Brick | undefined;
  let ago = 0;
  for (const brick of bricks) {
    if (!overlaps(ball, brick)) continue;
    const entered = Math.min(sinceSide(ball, brick), sinceTopOrBottom(ball, brick));
    if (entered < ago) continue;
    first = brick;
    ago = entered;
  }
  if (!first) return undefined;

  // The ball crossed the lines of two faces. It hit the face whose line it crossed last.
  const hitSide = sinceSide(ball, first) < sinceTopOrBottom(ball, first);
  // Moving the ball back along its own path also takes it out of the neighbouring bricks.
  ball.x -= ball.vx * ago;
  ball.y -= ball.vy * ago;
  if (hitSide) rebound(ball, first, ball.vx > 0 ? 'left' : 'right');
  else rebound(ball, first, ball.vy > 0 ? 'top' : 'bottom');
  return first;
}

/** How many steps ago the ball crossed the line of the brick's nearer side. */
function sinceSide(ball: Ball, brick: Rect): number {
  const depth = ball.vx > 0 ? ball.x + ball.width - brick.x : brick.x + brick.width - ball.x;
  return depth / Math.abs(ball.vx);
}

function sinceTopOrBottom(ball: Ball, brick: Rect): number {
  const depth = ball.vy > 0 ? ball.y + ball.height - brick.y : brick.y + brick.height - ball.y;
  return depth / Math.abs(ball.vy);
}
