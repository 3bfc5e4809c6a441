import type { Rect, TileMap } from 'pipocket';

/** An enemy's body is smaller than its picture, so a near miss is a miss. */
const KINDS = {
  beetle: { width: 12, height: 8, speed: 0.5, wave: 0 },
  bird: { width: 12, height: 8, speed: 0.9, wave: 6 },
};
const STEPS_PER_WAVE = 80;

export interface Enemy extends Rect {
  kind: keyof typeof KINDS;
  /** The rectangle that was drawn in Tiled. */
  path: Rect;
  facesLeft: boolean;
}

export function enemiesOf(map: TileMap): Enemy[] {
  return map.objects.flatMap(({ type: kind, x, y, width, height }) => {
    if (kind !== 'beetle' && kind !== 'bird') return [];
    const size = { width: KINDS[kind].width, height: KINDS[kind].height };
    const path = { x, y, width, height };
    return { kind, path, ...size, x: x + width / 2, y: y + height - size.height, facesLeft: false };
  });
}

export function moveEnemy(enemy: Enemy, step: number): void {
  const { path } = enemy;
  const { speed, wave } = KINDS[enemy.kind];
  if (enemy.x <= path.x) enemy.facesLeft = false;
  if (enemy.x + enemy.width >= path.x + path.width) enemy.facesLeft = true;
  enemy.x += enemy.facesLeft ? -speed : speed;
  // This goes evenly from 1 to 0 and back.
  const lift = Math.abs((2 * (step % STEPS_PER_WAVE)) / STEPS_PER_WAVE - 1);
  enemy.y = path.y + path.height - enemy.height - lift * wave;
}
