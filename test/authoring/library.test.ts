import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, findEntry } from '../../src/authoring/bundle';
import { loadBundle } from '../../src/authoring/sandbox';
import { startConsole } from '../support/console';
import { gameSource, scratch } from '../support/files';

// As the first release wrote it. Every later one must open it whole.
const FORMAT_1 = {
  version: 1,
  id: 'old',
  title: { en: 'Old', fr: 'Vieux' },
  revision: 'abc',
  bundle: {
    entry: 'game.ts',
    code: "exports.default = { id: 'old', title: 'Old', controls: 'Still here', start() {}, update() {}, draw() {} };",
    map: '{"version":3,"sources":[],"mappings":""}',
  },
};

/** The last game in the launcher comes before Join and Settings. */
const chooseLast = (pipocket) => pipocket.tap('a', 'a', 'a', 'click');

async function withFile(name, text) {
  const pipocket = await startConsole();
  mkdirSync(pipocket.library.folder);
  writeFileSync(join(pipocket.library.folder, name), text);
  await pipocket.wait(1100);
  return pipocket;
}

test('an added game appears in a running launcher, and adding it again keeps its best score', async () => {
  const pipocket = await startConsole();
  async function add(score) {
    const build = await bundle(
      findEntry(
        scratch({ 'game.ts': gameSource({ update: `context.end({ score: ${score} });` }) }),
      ),
    );
    pipocket.library.add(loadBundle(build), build, String(score));
    await pipocket.wait(1100);
  }
  await add(9);
  await chooseLast(pipocket);
  await pipocket.tap('click');
  await add(4);
  await pipocket.tap('b', 'click', 'click');
  expect([pipocket.shows('Score 4'), pipocket.shows('Best 9')]).toEqual([true, true]);
});

test('opens format 1', async () => {
  const pipocket = await withFile('old.json', JSON.stringify(FORMAT_1));
  await chooseLast(pipocket);
  expect(pipocket.shows('Still here')).toBe(true);
});

test.each([
  [
    'whose code throws',
    JSON.stringify({
      ...FORMAT_1,
      bundle: { ...FORMAT_1.bundle, code: 'throw new Error("Rotten")' },
    }),
    'Rotten',
  ],
  ['whose file is damaged', '{"version":1,', 'damaged'],
])('a game %s does nothing until it is chosen', async (_, text, problem) => {
  const pipocket = await withFile('old.json', text);
  expect(pipocket.log).toEqual([]);
  await chooseLast(pipocket);
  expect([pipocket.shows('Game error'), pipocket.log]).toEqual([
    true,
    [expect.stringContaining(problem)],
  ]);
});
