import { GREY, steps } from 'pipocket';
import { play } from 'pipocket/testing';
import { PLAYERS } from '../support/players';
import { snake } from '../../src/games/snake';
import { CELL, distance, includes } from '../../src/games/snake/grid';
import { APPLE_COLOURS } from '../../src/games/snake/sprites';
import { SKIN } from '../../src/games/snake/view';
import { seeds, SHAPES, words } from './support';

const [UP, DOWN, LEFT] = [{ y: -1 }, { y: 1 }, { x: -1 }];

function alone() {
  const game = play(snake);
  game.state.food = { x: 15, y: 0 };
  return game;
}

/** Plays until the snake has made that many moves, and returns its head. */
function moves(game, count = 1) {
  for (let move = 0; move < count; move++) game.step(game.state.moveIn);
  return game.state.body[0];
}

function pixelOf({ grid }, { x, y }) {
  return { x: grid.x + (x + 0.5) * CELL, y: grid.y + (y + 0.5) * CELL };
}

describe('alone', () => {
  test.each([
    [UP, { x: 3, y: 9 }],
    [DOWN, { x: 3, y: 11 }],
    [LEFT, { x: 4, y: 10 }],
    [
      { x: 1, y: 0.55 },
      { x: 4, y: 10 },
    ],
    [{ a: true }, { x: 3, y: 9 }],
    [{ b: true }, { x: 3, y: 11 }],
  ])('heading right from (3, 10), %j takes it to %j', (hands, head) => {
    expect(moves(alone().step(5, hands))).toEqual(head);
  });

  test('two quick turns are taken on two moves', () => {
    const game = alone().step(1, UP).step(1, LEFT);
    expect(moves(game)).toEqual({ x: 3, y: 9 });
    expect(moves(game)).toEqual({ x: 2, y: 9 });
  });

  test('a quick second turn cannot reverse the first', () => {
    expect(moves(alone().step(1, UP).step(1, DOWN), 2)).toEqual({ x: 3, y: 8 });
  });

  test('food lengthens it, and reappears on a free cell', () => {
    const game = alone();
    game.state.food = { x: 4, y: 10 };
    moves(game);
    expect(game.state.body).toHaveLength(4);
    expect(includes(game.state.body, game.state.food)).toBe(false);
  });

  test.each([
    [0, 12],
    [15, 10],
    [100, 6],
  ])('after %d foods a move takes %d steps', (eaten, moveIn) => {
    const game = alone();
    game.state.eaten = eaten;
    moves(game);
    expect(game.state.moveIn).toBe(moveIn);
  });

  test('a wall ends it', () => {
    const game = alone().step(1000);
    expect(game.result).toEqual({ score: 0 });
    expect(game.state.body[0]).toEqual({ x: 15, y: 10 });
  });

  test.each([
    [4, false],
    [5, true],
  ])('a snake of %d that turns tightly on itself: crashed is %s', (length, hasCrashed) => {
    const game = alone();
    game.state.body = seeds(length).map((index) => ({ x: 8 - index, y: 10 }));
    for (const turn of [UP, LEFT, DOWN]) moves(game.step(1, turn));
    expect(game.state.hasCrashed).toBe(hasCrashed);
  });

  test('a full grid wins', () => {
    const game = play(snake, { screen: { width: 4 * CELL + 4, height: 2 * CELL + 28 } });
    const lap = ({ body: [{ x, y }] }) => {
      if (y === 1) return x === 3 ? UP : { x: 1 };
      return x === 0 ? DOWN : LEFT;
    };
    expect(game.step(2000, lap).result).toEqual({ score: 5, winner: 0 });
  });

  test.each(SHAPES)('a scripted player grows long on %s', (_, screen) => {
    const { state } = play(snake, { screen }).step(4500, PLAYERS.snake(screen));
    expect(state.eaten).toBeGreaterThan(20);
  });

  test('the snake and its food are drawn on their cells', () => {
    const game = alone();
    const picture = game.picture();
    const colourOf = (cell) => picture.colourAt(...Object.values(pixelOf(game.state, cell)));
    expect(colourOf({ x: 1, y: 10 })).toBe(SKIN.body);
    expect(colourOf({ x: 15, y: 0 })).toBe(APPLE_COLOURS.r);
  });
});

describe('against a game master', () => {
  const ROCK_BUTTON = { tap: { x: 120, y: 12 } };
  const FAR = { x: 12, y: 2 };
  const tap = (cell) => (state) => ({ tap: pixelOf(state, cell) });

  function mastered() {
    const game = play(snake, { players: 2 });
    game.state.moveIn = 10_000;
    return game;
  }

  test('a tap places the food, and only one is ever out', () => {
    const game = mastered().step(1, {}, tap(FAR));
    expect(game.step(500, {}, tap({ x: 13, y: 3 })).state.food).toEqual(FAR);
  });

  test('food has a cooldown of two seconds', () => {
    const game = mastered().step(1, {}, tap(FAR));
    game.state.food = null;
    expect(game.step(steps(2000) - 1, {}, tap(FAR)).state.food).toBeNull();
    expect(game.step(1, {}, tap(FAR)).state.food).toEqual(FAR);
  });

  test('food that is not placed within three seconds appears by itself', () => {
    const game = mastered().step(steps(3000) - 1);
    expect(game.state.food).toBeNull();
    expect(game.step().state.food).not.toBeNull();
  });

  test('nothing is placed within three cells of the head, or off the grid', () => {
    const game = mastered();
    for (const cell of [
      { x: 6, y: 13 },
      { x: 3, y: 7 },
      { x: 16, y: 2 },
    ])
      game.step(1, {}, tap(cell));
    expect(game.state.food).toBeNull();
    expect(game.step(1, {}, tap({ x: 7, y: 10 })).state.food).toEqual({ x: 7, y: 10 });
  });

  test('the stick moves a cursor, B changes the tool and A places it', () => {
    const game = mastered().step(1, {}, LEFT).step(200, {}, UP).step(1, {}, { b: true });
    expect(game.step(1, {}, { a: true }).state.rocks).toMatchObject([{ x: 11, y: 0 }]);
  });

  test('a rock has a cooldown of three seconds, and lasts five', () => {
    const game = mastered().step(1, {}, ROCK_BUTTON).step(1, {}, tap(FAR));
    const other = { x: 13, y: 3 };
    expect(game.step(steps(3000) - 1, {}, tap(other)).state.rocks).toHaveLength(1);
    expect(game.step(1, {}, tap(other)).state.rocks).toHaveLength(2);
    expect(game.step(steps(2000) - 2).state.rocks).toHaveLength(2);
    expect(game.step().state.rocks).toMatchObject([other]);
  });

  test('only the master sees the tools and their cooldowns', () => {
    const game = mastered().step(1, {}, ROCK_BUTTON);
    const gauge = (seat) => game.picture(seat).colourAt(110, 12);
    expect(gauge(1)).toBe(SKIN.body);
    expect(gauge(0)).not.toBe(SKIN.body);
    game.step(steps(1500), {}, tap(FAR));
    expect(gauge(1)).toBe(GREY);
    expect(words(snake, game.state)).toEqual(['0/15']);
  });

  /**
   * Puts food in the furthest corner, and rocks as close in front of the snake as the rules allow.
   */
  function ambusher(state) {
    const { body, heading, grid, food, master } = state;
    const [head] = body;
    if (master.tool !== (food ? 'rock' : 'food')) return { tap: { x: food ? 120 : 40, y: 12 } };
    if (food) return tap({ x: head.x + 4 * heading.x, y: head.y + 4 * heading.y })(state);
    const corners = [0, grid.columns - 1].flatMap((x) => [0, grid.rows - 1].map((y) => ({ x, y })));
    corners.sort((one, other) => distance(other, head) - distance(one, head));
    return tap(corners[0])(state);
  }

  test.each(SHAPES)(
    'on %s an alert snake beats an ambush, and a slow one dies in it',
    (_, screen) => {
      const player = PLAYERS.snake(screen);
      const noticing = (ms) => (state) =>
        player({
          ...state,
          rocks: state.rocks.filter((rock) => rock.crumblesIn < steps(5000 - ms)),
        });
      const match = (script) => play(snake, { screen, players: 2 }).step(20_000, script, ambusher);

      expect(match(noticing(300)).result).toEqual({ score: 15, winner: 0 });
      expect(match(noticing(700)).result).toMatchObject({ winner: 1 });
    },
  );
});
