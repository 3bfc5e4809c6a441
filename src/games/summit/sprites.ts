import { frames, type Sprite } from 'pipocket';
import heroSheet from './art/hero.png';
import thingsSheet from './art/things.png';

const hero = frames(heroSheet, 16, 16);
const things = frames(thingsSheet, 16, 16);

export const HERO = {
  stand: hero[0],
  blink: hero[1],
  run: hero.slice(2, 6),
  rise: hero[6],
  fall: hero[7],
  land: hero[8],
  cheer: hero[9],
};

export const THINGS = {
  beetle: things.slice(0, 2),
  bird: [things[2], things[3], things[4], things[3]],
  coin: things[5],
  clock: things[6],
  star: things[7],
  lowFlag: things[8],
  greenFlag: things.slice(9, 12),
  redFlag: things.slice(12, 15),
  noStar: things[15],
};

/** The picture that an animation shows at this step. */
export function frameAt(pictures: Sprite[], step: number, stepsEach = 8): Sprite {
  return pictures[Math.floor(step / stepsEach) % pictures.length];
}
