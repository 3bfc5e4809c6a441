import { RED } from 'pipocket';
import { play } from 'pipocket/testing';
import { PLAYERS } from '../support/players';
import { speedOf } from '../../src/games/common/ball';
import { paddle } from '../../src/games/paddle';
import { bearing, rally, seeds, SHAPES, words } from './support';

test.each([
  [-1, 0],
  [0, 96],
  [0.5, 156],
  [1, 192],
])('the stick at %d puts the paddle at %d, on the bottom edge', (stick, x) => {
  const { state } = play(paddle).step(1, { x: stick });
  expect(state.paddle).toEqual({ x, y: 314, width: 48, height: 6 });
});

test('the turtle draws the left side, the top and then the right', () => {
  const game = play(paddle);
  const drawn = () => {
    const picture = game.step(25).picture();
    const sides = { left: [0, 160], top: [120, 0], right: [239, 319] };
    return Object.keys(sides).filter((side) => picture.colourAt(...sides[side]) === RED);
  };
  expect(drawn()).toEqual(['left']);
  expect(drawn()).toEqual(['left', 'top']);
  expect(drawn()).toEqual(['left', 'top', 'right']);
});

test('the ball then leaves the top left corner at 2 on each axis', () => {
  const game = play(paddle).step(74);
  expect(game.state.ball).toMatchObject({ x: 3, y: 3, width: 8 });
  expect(game.step().state.ball).toMatchObject({ x: 5, y: 5 });
});

test('a return scores, adds 4% of speed and turns the ball by up to 10°', () => {
  const turns = seeds(30).map((seed) => {
    const { ball, score } = rally(paddle, { x: 110, y: 305 }, { seed }).step().state;
    expect(score).toBe(1);
    expect(ball.y).toBe(306);
    expect(speedOf(ball)).toBeCloseTo(Math.hypot(2, 2) * 1.04);
    return bearing(ball) - 45;
  });
  expect(Math.max(...turns.map(Math.abs))).toBeLessThanOrEqual(10);
  expect(Math.max(...turns) - Math.min(...turns)).toBeGreaterThan(10);
});

test('no return is flatter than 60° from the vertical', () => {
  const { ball } = rally(paddle, { x: 110, y: 305.9, vx: 3, vy: 0.5 }).step().state;
  expect(bearing(ball)).toBeCloseTo(60);
});

test('one miss ends it', () => {
  expect(play(paddle).step(1000, { x: 1 }).result).toEqual({
    score: 0,
    message: { en: 'You lost!', fr: 'Vous avez perdu !' },
  });
});

test.each(SHAPES)('on %s, the ball outruns a good player in the end', (_, screen) => {
  const { result, state } = play(paddle, { screen }).step(20_000, PLAYERS.paddle(screen));
  expect(result.score).toBeGreaterThan(15);
  expect(words(paddle, state)).toEqual([`Score: ${result.score}`]);
});
