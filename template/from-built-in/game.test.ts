import { expect, test } from '@jest/globals';
import { play, SCREENS } from 'pipocket/testing';
import game from './game';

test.each(Object.entries(SCREENS))('the game draws a picture on the %s screen', (_, screen) => {
  const run = play(game, { screen }).step(1, { a: true }).step(60, { x: 1 });

  const colours = new Set(run.picture().pixels);
  expect(colours.size).toBeGreaterThan(1);
});

test('the same inputs give the same match, so a replay is true', () => {
  const playOnce = () => play(game).step(1, { a: true }).step(200, { x: -1 });

  expect(playOnce().state).toEqual(playOnce().state);
});
