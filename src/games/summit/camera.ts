// The camera moves only up and down. An upright screen can scroll that way by itself, which is quick.
import { clamp, type Size } from 'pipocket';
import type { Climb } from './climb';

/** Places on the screen, from 0 at the top to 1 at the bottom. A climber needs to see what is above. */
const HERO_AT = { highest: 0.42, standing: 0.66, lowest: 0.7 };
/** In each step, the camera goes this share of the way to its goal. */
const EASE = { standing: 0.07, inAir: 0.25 };

export interface Camera {
  y: number;
}

export function newCamera({ hero, map }: Climb, screen: Size): Camera {
  return { y: clamp(hero.y - screen.height * HERO_AT.standing, 0, map.height - screen.height) };
}

/** The camera does not follow a small jump. It waits until the hero lands, or goes far. */
export function moveCamera(camera: Camera, { hero, map, hurtLeft }: Climb, { height }: Size): void {
  const isStanding = hero.groundSteps > 0 && hurtLeft === 0;
  const goal = isStanding
    ? hero.y - height * HERO_AT.standing
    : clamp(camera.y, hero.y - height * HERO_AT.lowest, hero.y - height * HERO_AT.highest);
  camera.y += (goal - camera.y) * (isStanding ? EASE.standing : EASE.inAir);
  camera.y = clamp(camera.y, 0, map.height - height);
}
