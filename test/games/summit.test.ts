import { setTile, STEP_MS, tileAt, tilesIn } from 'pipocket';
import { play } from 'pipocket/testing';
import { summit } from '../../src/games/summit';
import { newHero } from '../../src/games/summit/hero';
import { GROUND, LEVELS } from '../../src/games/summit/levels';
import { CAMP } from '../../src/games/summit/music';
import { starSeconds } from '../../src/games/summit/records';
import { SOUNDS } from '../../src/games/summit/sounds';
import { PLAYERS } from '../support/players';
import { explore, placeOf } from '../support/players/summit-route';
import { masher, seeds, SHAPES, words, writing } from './support';

const NUMBERS = LEVELS.map((_, index) => index + 1);
const [MEADOW, FOREST, CANYON, RUINS, CLIFFS, GLACIER] = NUMBERS;

/** A match at the start of a level, with the button released. */
function climbing(number, options = {}) {
  const match = play(summit, { saved: { furthest: number - 1, best: {} }, ...options });
  match.step(1, { a: true }).step(1);
  return { match, climb: match.state.scene.climb };
}

function allTiles(map, type) {
  const whole = { x: 0, y: 0, width: map.width, height: map.height };
  return tilesIn(map, whole, GROUND).filter((tile) => tile.type === type);
}

/** Puts the hero in the air, this many pixels over the bottom of a place. */
function put(climb, place, height = 0) {
  climb.hero = { ...newHero(place), groundSteps: 0 };
  climb.hero.y -= height;
}

/** How many pixels the hero rises in 40 steps. */
function rise({ match, climb }, handsAt) {
  const heights = Array.from({ length: 41 }, (_, step) => {
    const { y } = climb.hero;
    match.step(1, handsAt(step));
    return y;
  });
  return heights[0] - Math.min(...heights);
}

describe('the jump', () => {
  test.each(['a', 'click'])('with %s, a tap clears one tile, and a hold clears three', (button) => {
    const tiles = (held) => rise(climbing(MEADOW), (step) => ({ [button]: step < held })) / 16;
    expect(Math.floor(tiles(2))).toBe(1);
    expect(Math.floor(tiles(40))).toBe(3);
  });

  test('the highest jump lands before a held click pauses the game, and does not repeat', () => {
    const { match, climb } = climbing(MEADOW);
    match.step(Math.floor(650 / STEP_MS), { click: true });
    expect(climb.hero.groundSteps).toBeGreaterThan(0);
    expect(match.step(60, { click: true }).sounds).toEqual([SOUNDS.jump]);
  });

  test.each([
    [4, [SOUNDS.jump]],
    [8, []],
  ])('a press %i steps after the ground is gone', (late, sounds) => {
    const { match, climb } = climbing(MEADOW);
    climb.hero.y -= 60;
    expect(match.step(late).step(1, { a: true }).sounds).toEqual(sounds);
  });

  test.each([
    [4, [SOUNDS.jump]],
    [40, []],
  ])('a press %i pixels before the landing', (height, sounds) => {
    const { match, climb } = climbing(MEADOW);
    Object.assign(climb.hero, { y: climb.hero.y - height, groundSteps: 0, graceLeft: 0 });
    expect(match.step(1, { a: true }).step(30).sounds).toEqual(sounds);
  });

  test.each([
    [3, 3],
    [7, 1],
  ])('with %i pixels of the head under a rock, it rises %i tiles', (under, tiles) => {
    const run = climbing(MEADOW);
    const { map, hero } = run.climb;
    setTile(map, 48, hero.y - 32, 'solid', GROUND);
    hero.x = 64 - under;
    expect(Math.floor(rise(run, () => ({ a: true })) / 16)).toBe(tiles);
  });
});

describe('what the hero touches', () => {
  test('a plank lets the hero up, holds a runner, and lets go when the stick points down', () => {
    const { match, climb } = climbing(FOREST);
    const plank = allTiles(climb.map, 'oneWay').at(-3);
    const ground = climb.hero.y;
    climb.hero.x = plank.x;
    match.step(50, { a: true }).step(4, { x: 0.7, y: 0.7 });
    expect(climb.hero.y + climb.hero.height).toBe(plank.y);
    match.step(40, { y: 1 });
    expect(climb.hero.y).toBe(ground);
  });

  test('a coin counts once, and is back in the next match', () => {
    const { match, climb } = climbing(MEADOW);
    const coin = allTiles(climb.map, 'coin').at(-1);
    put(climb, coin);
    expect(words(summit, match.step(20).state)).toContain(`1/${climb.allCoins}`);
    expect(summit.score(match.state)).toBe(10);
    expect(tileAt(climbing(MEADOW).climb.map, coin.x, coin.y, GROUND).type).toBe('coin');
  });

  test.each(['start', 'checkpoint'])('spikes send the hero back to the %s', (type) => {
    const { match, climb } = climbing(CANYON);
    const flag = climb.map.objects.find((object) => object.type === type);
    put(climb, flag);
    match.step(2);
    put(climb, allTiles(climb.map, 'spikes').at(-1));
    expect(match.step(60).sounds).toContain(SOUNDS.hurt);
    expect(climb.hero).toMatchObject({ x: newHero(flag).x, y: newHero(flag).y });
  });

  test('a spring throws the hero seven tiles with no button, and then closes', () => {
    const run = climbing(CLIFFS);
    const spring = allTiles(run.climb.map, 'spring').at(-1);
    put(run.climb, spring);
    expect(Math.floor(rise(run, () => ({})) / 16)).toBe(7);
    expect(tileAt(run.climb.map, spring.x, spring.y, GROUND).type).toBe('spring');
  });

  describe.each([
    ['beetle', RUINS],
    ['bird', GLACIER],
  ])('a %s', (kind, level) => {
    test.each([
      ['is beaten from above', 14, SOUNDS.stomp],
      ['hurts from the side', 0, SOUNDS.hurt],
    ])('%s', (_, height, sound) => {
      const { match, climb } = climbing(level);
      const enemy = climb.enemies.findLast((each) => each.kind === kind);
      put(climb, enemy, height);
      expect(match.step(10).sounds[0]).toBe(sound);
      expect(climb.enemies.includes(enemy)).toBe(sound === SOUNDS.hurt);
    });
  });
});

describe('the choice of level', () => {
  test('it opens on the furthest level, and goes no higher', () => {
    const match = play(summit, { saved: { furthest: 2, best: { 1: { steps: 1000 } } } });
    expect(match.music).toBe(CAMP);
    expect(words(summit, match.step(40, { x: 1 }).state)).toContain('Canyon');
    match.step(1).step(1, { x: -1 });
    expect(words(summit, match.state)).toEqual(expect.arrayContaining(['Forest', '16.0']));
    expect(match.step(1, { click: true }).music).toBe(LEVELS[1].music);
    expect(match.step(20, { click: true }).sounds).not.toContain(SOUNDS.jump);
  });

  test('a save from a game with more levels opens on the last level', () => {
    const { state } = play(summit, { saved: { furthest: 99, best: {} } });
    expect(words(summit, state)).toContain('Summit');
  });

  test.each([
    [100, 100, 'Well climbed!'],
    [900, 500, 'Best time!'],
  ])('after a best of %i steps, a climb of 500 leaves %i', (steps, kept, title) => {
    const saved = { furthest: 0, best: { 0: { steps, hasAllCoins: true } } };
    const { match, climb } = climbing(MEADOW, { saved });
    put(
      climb,
      climb.map.objects.find(({ type }) => type === 'goal'),
    );
    climb.steps = 499;
    match.step(1);
    expect(match.saved).toEqual({ furthest: 1, best: { 0: { steps: kept, hasAllCoins: true } } });
    expect(words(summit, match.step(1, { a: true }).state)).toContain(title);
  });
});

describe('the levels', () => {
  test.each(SHAPES)('on %s, a scripted run finishes each one in time for its star', (_, screen) => {
    const [match, player] = [play(summit, { screen }), PLAYERS.summit(screen)];
    while (!match.result && match.steps < 20_000) {
      const { state } = match.step(25, player);
      const cutOff = ['en', 'fr']
        .flatMap((language) => writing(summit, state, { screen, language }))
        .filter(({ x, width }) => x < 0 || x + width > screen.width);
      expect(cutOff).toEqual([]);
    }
    expect(match.result).toMatchObject({ score: summit.score(match.state) });
    expect(match.sounds).not.toContain(SOUNDS.hurt);
    for (const level of LEVELS.keys())
      expect(match.saved.best[level].steps * STEP_MS).toBeLessThan(starSeconds(level) * 1000);
  });

  // A beaten enemy does not come back, so no level may need a bounce on one.
  test.each(NUMBERS)(
    'level %i has no coin out of reach, and no place with no way out',
    (number) => {
      const climb = { ...climbing(number).climb, enemies: [] };
      let coins = allTiles(climb.map, 'coin');
      const waysTo = new Map();
      for (const [from, to] of explore(climb)) {
        if (to.climb.coins > from.climb.coins)
          coins = coins.filter(({ x, y }) => tileAt(to.climb.map, x, y, GROUND));
        waysTo.set(placeOf(to), [...(waysTo.get(placeOf(to)) ?? []), placeOf(from)]);
      }
      const leadsUp = new Set(['goal']);
      for (const place of leadsUp) waysTo.get(place)?.forEach((from) => leadsUp.add(from));
      expect(coins.map(({ x, y }) => ({ x, y }))).toEqual([]);
      expect(
        [...new Set([...waysTo.values()].flat())].filter((place) => !leadsUp.has(place)),
      ).toEqual([]);
    },
  );

  test.each(NUMBERS)('in level %i, no enemy reaches a hero who waits at a flag', (number) => {
    for (const flag of LEVELS[number - 1].map.objects) {
      if (flag.type !== 'start' && flag.type !== 'checkpoint') continue;
      const { match, climb } = climbing(number);
      put(climb, flag);
      expect(match.step(600).sounds).not.toContain(SOUNDS.hurt);
    }
  });

  test.each(NUMBERS)(
    'in level %i, random play stays out of the rock and on the screen',
    (number) => {
      for (const seed of seeds(3)) {
        const [, screen] = SHAPES[seed - 1];
        const { match, climb } = climbing(number, { screen });
        const [hands, faults] = [masher(seed * 10 + number), []];
        match.step(seed * 200, PLAYERS.summit(screen));
        for (
          let step = 0;
          step < 800 && match.step(1, hands).state.scene.name === 'climb';
          step++
        ) {
          const { hero, map, hurtLeft } = climb;
          const x = hero.x - (map.width - screen.width) / 2;
          const y = hero.y - match.state.scene.camera.y;
          if (hurtLeft > 0) continue;
          if (tilesIn(map, hero).some(({ solid }) => solid))
            faults.push({ seed, step, in: 'rock' });
          if (x < 0 || x + hero.width > screen.width || y < 22 || y + hero.height > screen.height)
            faults.push({ seed, step, x, y });
        }
        expect(faults).toEqual([]);
      }
    },
  );
});
