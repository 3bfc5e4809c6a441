import { expect, test } from '@jest/globals';
import { CYAN } from 'pipocket';
import { play } from 'pipocket/testing';
import game from './game';

test('the stick moves the player, as far as the edge', () => {
  const run = play(game).step(100, { x: -1 });

  expect(run.state.player.x).toBe(0);
  expect(run.picture().colourAt(0, run.state.player.y)).toBe(CYAN);
});

test('chasing coins scores, until time runs out', () => {
  const run = play(game).step(10_000, ({ player, coin }) => ({
    x: Math.sign(coin.x - player.x),
    y: Math.sign(coin.y - player.y),
  }));

  expect(run.result?.score).toBeGreaterThan(5);
});
