// The ways to mark a tile or a layer as solid or one-way. docs/maps.md lists them.
import type { Barrier, Properties } from '../../../graphics/map-data';

const SOLID = /^(solids?|collides|collisions?|collidable)$/;
const ONE_WAY = /^oneway$/;

/** `labels` are a class, and also the name of a layer. A property wins over them. */
export function barrierOf(
  labels: (string | undefined)[],
  properties: Properties = {},
): Barrier | undefined {
  // Before Tiled 0.16, every property was a text.
  const ticks = Object.entries(properties).map(([name, value]) => ({
    name,
    isTicked: !/^(false|0|no)$/i.test(String(value)),
  }));
  const marks = [...ticks, ...labels.map((name = '') => ({ name, isTicked: true }))];
  const markFor = (pattern: RegExp): boolean | undefined =>
    marks.find(({ name }) => pattern.test(name.toLowerCase().replace(/[ _-]/g, '')))?.isTicked;
  if (markFor(ONE_WAY)) return 'oneWay';
  const isSolid = markFor(SOLID);
  return isSolid === undefined ? undefined : isSolid ? 'solid' : 'none';
}
