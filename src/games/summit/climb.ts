// One try at one level: what happens when the hero touches things.
import {
  type Context,
  copyMap,
  type Input,
  overlaps,
  type Point,
  type Rect,
  setTile,
  type Tile,
  type TileMap,
  tilesIn,
} from 'pipocket';
import { enemiesOf, type Enemy, moveEnemy } from './enemies';
import { feetOf, type Hero, jumpIfAsked, moveHero, newHero, throwUp } from './hero';
import { GROUND, LEVELS } from './levels';
import { SOUNDS } from './sounds';
import { ageBursts, type Burst, burst } from './sparks';

/** A spring throws the hero seven tiles high. */
const SPRING = { speed: 8.4, openSteps: 12 };
const BOUNCE_SPEED = 5;
/** After a hit, the hero is still for a moment, and then flies back to the checkpoint. */
const HURT_STEPS = { still: 14, flying: 26 };
/** A hero who passes this many pixels over a flag still reaches it. */
const FLAG_REACH = 32;

type Speaker = Pick<Context, 'sound'>;

export interface Climb {
  map: TileMap;
  hero: Hero;
  enemies: Enemy[];
  bursts: Burst[];
  checkpoint: Rect;
  openSpring: (Point & { stepsLeft: number }) | null;
  /** While this is above 0, the player has no control. */
  hurtLeft: number;
  steps: number;
  coins: number;
  allCoins: number;
  isAtGoal: boolean;
}

export function newClimb(level: number): Climb {
  const { map } = LEVELS[level];
  const start = map.objects.find(({ type }) => type === 'start');
  if (!start) throw new Error(`Level ${level + 1} needs an object whose class is "start".`);
  const tiles = tilesIn(map, { x: 0, y: 0, width: map.width, height: map.height }, GROUND);
  return {
    map: copyMap(map),
    hero: newHero(start),
    enemies: enemiesOf(map),
    bursts: [],
    checkpoint: rectOf(start),
    openSpring: null,
    hurtLeft: 0,
    steps: 0,
    coins: 0,
    allCoins: tiles.filter(({ type }) => type === 'coin').length,
    isAtGoal: false,
  };
}

export function stepClimb(climb: Climb, input: Input, speaker: Speaker): void {
  const { hero, map } = climb;
  climb.steps++;
  climb.bursts = ageBursts(climb.bursts);
  if (climb.openSpring && --climb.openSpring.stepsLeft === 0) closeSpring(climb);
  for (const enemy of climb.enemies) moveEnemy(enemy, climb.steps);
  if (climb.hurtLeft > 0) return flyBack(climb);

  const feetBefore = feetOf(hero);
  if (jumpIfAsked(hero, input)) {
    speaker.sound(SOUNDS.jump);
    burst(climb.bursts, 'dust', feetBefore);
  }
  moveHero(hero, input, map);
  if (hero.groundSteps === 1) burst(climb.bursts, 'dust', feetOf(hero));

  touchFlags(climb, speaker);
  for (const tile of tilesIn(map, hero, GROUND)) touchTile(climb, tile, speaker);
  const enemy = climb.enemies.find((each) => overlaps(hero, each));
  if (!enemy) return;
  const cameFromAbove = feetBefore.y <= enemy.y + enemy.height / 2;
  if (cameFromAbove) stomp(climb, enemy, speaker);
  else hurt(climb, speaker);
}

function touchFlags(climb: Climb, speaker: Speaker): void {
  for (const flag of climb.map.objects) {
    if (flag.type !== 'goal' && flag.type !== 'checkpoint') continue;
    const { x, y, width, height } = flag;
    if (!overlaps(climb.hero, { x, y: y - FLAG_REACH, width, height: height + FLAG_REACH }))
      continue;
    if (flag.type === 'goal') climb.isAtGoal = true;
    else if (y < climb.checkpoint.y) {
      climb.checkpoint = rectOf(flag);
      speaker.sound(SOUNDS.checkpoint);
      burst(climb.bursts, 'party', middleOf(flag));
    }
  }
}

function touchTile(climb: Climb, tile: Tile, speaker: Speaker): void {
  const { hero, map } = climb;
  // Spikes and springs fill only the bottom of their tile.
  const bottom = { x: tile.x + 3, y: tile.y + 10, width: 10, height: 6 };
  if (tile.type === 'coin') {
    setTile(map, tile.x, tile.y, null, GROUND);
    climb.coins++;
    speaker.sound(SOUNDS.coin);
    burst(climb.bursts, 'gold', middleOf(tile));
  } else if (tile.type === 'spikes' && overlaps(hero, bottom)) {
    hurt(climb, speaker);
  } else if (tile.type === 'spring' && overlaps(hero, bottom)) {
    closeSpring(climb);
    setTile(map, tile.x, tile.y, 'openSpring', GROUND);
    climb.openSpring = { x: tile.x, y: tile.y, stepsLeft: SPRING.openSteps };
    throwUp(hero, SPRING.speed);
    speaker.sound(SOUNDS.spring);
  }
}

function closeSpring(climb: Climb): void {
  const { map, openSpring } = climb;
  if (openSpring) setTile(map, openSpring.x, openSpring.y, 'spring', GROUND);
  climb.openSpring = null;
}

function stomp(climb: Climb, enemy: Enemy, speaker: Speaker): void {
  climb.enemies = climb.enemies.filter((each) => each !== enemy);
  throwUp(climb.hero, BOUNCE_SPEED);
  speaker.sound(SOUNDS.stomp);
  burst(climb.bursts, 'puff', middleOf(enemy));
}

function hurt(climb: Climb, speaker: Speaker): void {
  climb.hurtLeft = HURT_STEPS.still + HURT_STEPS.flying;
  speaker.sound(SOUNDS.hurt);
  burst(climb.bursts, 'hurt', middleOf(climb.hero));
}

function flyBack(climb: Climb): void {
  const { hero, hurtLeft } = climb;
  const home = newHero(climb.checkpoint);
  if (hurtLeft <= HURT_STEPS.flying) {
    hero.x += (home.x - hero.x) / hurtLeft;
    hero.y += (home.y - hero.y) / hurtLeft;
  }
  if (--climb.hurtLeft === 0) climb.hero = home;
}

function rectOf({ x, y, width, height }: Rect): Rect {
  return { x, y, width, height };
}

function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}
