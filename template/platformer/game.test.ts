import { expect, test } from '@jest/globals';
import { tileAt } from 'pipocket';
import { play } from 'pipocket/testing';
import game from './game';

test('the hero jumps, and lands again', () => {
  const run = play(game).step(30);
  const floor = run.state.hero.y;

  expect(run.step(15, { a: true }).state.hero.y).toBeLessThan(floor - 40);
  expect(run.step(60).state.hero.y).toBe(floor);
});

test('the level can be finished, and the time is saved', () => {
  // This player runs to the right. It jumps at a wall, at spikes and at a hole.
  const run = play(game).step(3000, ({ map, hero }) => {
    const ahead = tileAt(map, hero.x + 26, hero.y + 8);
    const below = tileAt(map, hero.x + 12, hero.y + 20);
    return { x: 1, a: hero.onFloor && (ahead?.solid || ahead?.type === 'spikes' || !below) };
  });

  expect(run.result?.message).toBe('You made it!');
  expect(run.saved.bestSteps).toBe(run.steps);
});
