import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { play, SCREENS } from 'pipocket/testing';
import { CYAN, RED } from '../../src';
import { bundle, findEntry } from '../../src/authoring/bundle';
import { loadBundle } from '../../src/authoring/sandbox';
import { gameSource, scratch } from '../support/files';
import { boxOf } from '../support/pictures';
import { ROOT } from '../support/processes';

async function load(files, limits) {
  return loadBundle(await bundle(findEntry(scratch(files))), limits);
}

async function errorFrom(files, limits) {
  try {
    play(await load(files, limits))
      .step(3)
      .picture();
  } catch (error) {
    return error.message;
  }
}

test("loads TypeScript from several files, with the console's own pipocket", async () => {
  const game = await load({
    'game.ts': `\ufeffimport { SIZE } from './lib/size';\r\n${gameSource({ draw: 'canvas.fillRect(state.n, 0, SIZE, SIZE, RED);' })}`,
    'lib/size.ts': 'export const SIZE: number = 3;',
    'node_modules/pipocket/index.js': 'throw new Error("a stale copy");',
  });
  expect(boxOf(play(game).step(5).picture(), RED)).toEqual({ x: 5, y: 0, width: 3, height: 3 });
});

test.each([
  [gameSource({ update: 'state.n +;' }), /^game.ts:5: Unexpected ";"/],
  [gameSource({ start: 'return nothing;' }), /^game.ts:4: nothing is not defined/],
  [gameSource({ draw: 'canvas.fillRekt();' }), /^game.ts:6: canvas.fillRekt is not a function/],
  [gameSource({ draw: 'canvas.sprite(undefined, 0, 0);' }), /^game.ts:6: /],
  [gameSource({ update: 'throw "a string";' }), /^game.ts:5: a string/],
  [`\nthrow new Error('early');${gameSource()}`, /^game.ts:2: early/],
  [`import fs from 'node:fs'; fs.x;${gameSource()}`, /^game.ts:1: Could not resolve "node:fs"/],
  [gameSource().replace('export default', ''), /No game is exported/],
  [gameSource().replace('update(', 'step('), /update is missing/],
  [gameSource().replace('update(', 'async update('), /update\(\) cannot be async/],
  [gameSource({ id: '../up' }), /id must be lower-case/],
  [
    gameSource({ draw: "canvas.fillRect(0, 0, 1, 1, 'red');" }),
    /^game.ts:6: "red" is not a colour/,
  ],
  ...['5', 'null', "{ score: '7' }", '{ message: {} }', '{ winner: 2 }'].map((result) => [
    gameSource({ update: `context.end(${result});` }),
    /^game.ts:5: end\(\) takes/,
  ]),
  [gameSource({ id: 'pong' }), /built-in/],
])('explains mistake %#', async (source, message) => {
  expect(await errorFrom({ 'game.ts': source })).toMatch(message);
});

test('an error in an imported file names that file', async () => {
  const files = {
    'game.ts': `import { fail } from './my rules';\n${gameSource({ update: 'fail();' })}`,
    'my rules.ts': 'export function fail() {\n  throw new Error("here");\n}',
  };
  expect(await errorFrom(files)).toBe('my rules.ts:2: here');
});

test.each([
  [`for (;;);${gameSource()}`, /^game.ts: Loading did not finish/],
  [gameSource({ update: 'for (;;);' }), /^game.ts:5: update\(\) did not finish/],
  [gameSource({ draw: 'for (;;) canvas.clear(0);' }), /^game.ts:6: draw\(\) did not finish/],
])('stops endless loop %#', async (source, message) => {
  expect(await errorFrom({ 'game.ts': source }, { loadMs: 400, stepMs: 400 })).toMatch(message);
});

test("a game's log is printed, up to a limit", async () => {
  const log = jest.spyOn(console, 'log').mockImplementation(() => {});
  const update = "for (let at = 0; at < 25; at++) console.log('at', at);";
  play(await load({ 'game.ts': gameSource({ update }) })).step(1);
  expect(log.mock.calls).toEqual([[expect.stringMatching(/^at 0\n.*at 19\n…and 5 more lines.$/s)]]);
  log.mockRestore();
});

describe('the tutorial', () => {
  const text = readFileSync(join(ROOT, 'docs/tutorial.md'), 'utf8');
  const [ship, meteors] = [...text.matchAll(/```ts\n(\/\/ game\.ts\n.*?)```/gs)].map(
    (match) => match[1],
  );

  test('starts with a ship that moves', async () => {
    const run = play(await load({ 'game.ts': ship })).step(10, { x: 1 });
    expect(boxOf(run.picture(), CYAN)).toEqual({ x: 150, y: 290, width: 20, height: 16 });
  });

  test.each(Object.values(SCREENS))('ends with a game that can be lost on %j', async (screen) => {
    const run = play(await load({ 'game.ts': meteors }), { screen }).step(5000);
    expect(run.result).toEqual({ score: run.state.score });
    expect(boxOf(run.picture(), CYAN).width).toBe(20);
  });
});
