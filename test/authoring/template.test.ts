import { play, SCREENS } from 'pipocket/testing';
import game from '../../template/game';

test.each(Object.keys(SCREENS))('on a %s screen, a new game gives no free point', (shape) => {
  const seeds = Array.from({ length: 500 }, (_, seed) => seed);
  const screen = SCREENS[shape];
  expect(seeds.filter((seed) => play(game, { seed, screen }).step(2).state.score > 0)).toEqual([]);
});
