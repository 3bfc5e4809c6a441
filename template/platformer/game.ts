import { BLACK, copyMap, defineGame, frames, rgb, sound, tune } from 'pipocket';
import { follow, move, setTile, STEP_MS, tilesIn } from 'pipocket';
import heroSheet from './art/hero.png';
import level from './art/level.tmx';

const RUN_SPEED = 2; // pixels a step
const JUMP_SPEED = 6;
const GRAVITY = 0.3;

const SKY = rgb(120, 192, 248);
const [STANDING, WALKING, JUMPING] = frames(heroSheet, 12, 16);
const START = level.objects.find(({ name }) => name === 'start')!;

const JUMP = sound('c5', { noteMs: 120, slide: 12 });
const COIN = sound('e6 a6', { noteMs: 50 });
const MELODY = 'c5 e5 g5 e5 | a5 - g5 . | f5 a5 g5 e5 | d5 - g4 .';
const THEME = tune({ bpm: 240, voices: [MELODY, 'c3 - g3 - | f3 - c3 - | f3 - c3 - | g2 - b2 -'] });

export default defineGame({
  id: 'hopper',
  title: 'Hopper',
  controls: 'Stick: run\nClick or A: jump',
  icon: STANDING,
  saved: { bestSteps: 0 }, // 0 until the level has been finished

  start(context) {
    context.music(THEME);
    return {
      map: copyMap(level),
      hero: { x: START.x, y: START.y, width: 12, height: 16, vx: 0, vy: 0, onFloor: false },
      age: 0,
      coins: 0,
      best: context.saved.bestSteps,
    };
  },

  update(state, [input], context) {
    const { map, hero } = state;
    state.age++;

    hero.vx = input.tilt.x * RUN_SPEED;
    hero.vy += GRAVITY;
    if (hero.onFloor && (input.click.pressed || input.a.pressed)) {
      hero.vy = -JUMP_SPEED;
      context.sound(JUMP);
    }
    const hits = move(hero, hero.vx, hero.vy, map);
    if (hits.hitFloor || hits.hitCeiling) hero.vy = 0;
    hero.onFloor = hits.hitFloor;

    const touched = tilesIn(map, hero);
    for (const coin of touched.filter(({ type }) => type === 'coin')) {
      setTile(map, coin.x, coin.y, null, coin.layer);
      state.coins++;
      context.sound(COIN);
    }
    if (touched.some(({ type }) => type === 'spikes') || hero.y > map.height) {
      Object.assign(hero, { x: START.x, y: START.y, vy: 0 });
    }
    if (touched.some(({ type }) => type === 'flag')) {
      if (state.best === 0 || state.age < state.best) context.saved.bestSteps = state.age;
      context.end({ score: state.coins, message: 'You made it!' });
    }
  },

  draw(state, canvas) {
    const { map, hero, age } = state;
    const view = follow(hero, canvas, map);
    canvas.clear(SKY);
    canvas.camera(view.x, view.y);
    canvas.map(map, 0, 0, { step: age });

    const pose = hero.vx !== 0 && age % 16 < 8 ? WALKING : STANDING;
    canvas.sprite(hero.onFloor ? pose : JUMPING, hero.x, hero.y, { flipX: hero.vx < 0 });

    canvas.camera(0, 0);
    canvas.centredText(`Coins ${state.coins}`, 4, { scale: 2, colour: BLACK });
    const seconds = (steps: number) => ((steps * STEP_MS) / 1000).toFixed(1);
    const best = state.best > 0 ? `  Best ${seconds(state.best)}` : '';
    canvas.centredText(`${seconds(age)} s${best}`, 24, { scale: 2, colour: BLACK });
  },
});
