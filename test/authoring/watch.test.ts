import { renameSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as esbuild from 'esbuild';
import { bundle, watch } from '../../src/authoring/bundle';
import { scratch } from '../support/files';

// A copy of the module has functions that a test can watch.
jest.mock('esbuild', () => ({ ...jest.requireActual('esbuild'), __esModule: true }));

test('a file that is saved during a build is in the next build, with no wait for the watcher', async () => {
  const entry = join(scratch({ 'game.ts': 'console.log("first");' }), 'game.ts');
  let latest, duringBuild;
  const watcher = await watch(entry, ({ code }) => {
    latest = code;
    duringBuild?.();
  });
  try {
    await new Promise((built) => {
      duringBuild = () => {
        duringBuild = undefined;
        writeFileSync(entry, 'console.log("second");');
        built(watcher.rebuild());
      };
      watcher.rebuild();
    });
    expect(latest).toContain('second');
  } finally {
    await watcher.close();
  }
});

test('a main file that has been renamed is named, with the fix', async () => {
  const folder = scratch({ 'game.ts': '' });
  renameSync(join(folder, 'game.ts'), join(folder, 'main.ts'));
  await expect(bundle(join(folder, 'game.ts'))).rejects.toThrow(
    'game.ts: This file is missing. The main file of the game must have this name.',
  );
});

test('a build that no save asked for does not restart the game', async () => {
  const folder = scratch({ 'game.ts': 'console.log("first");' });
  const entry = join(folder, 'game.ts');
  const onBuild = jest.fn();
  const opening = jest.spyOn(esbuild, 'context');
  const watcher = await watch(entry, onBuild);
  try {
    // This is what esbuild's own watcher does when a node_modules folder appears.
    const context = await opening.mock.results[0].value;
    const buildByItself = () => context.rebuild().then(() => context.rebuild());
    await buildByItself();
    expect(onBuild).toHaveBeenCalledTimes(1);
    utimesSync(entry, 1, 1);
    await buildByItself();
    expect(onBuild).toHaveBeenCalledTimes(2);
    await watcher.rebuild();
    expect(onBuild).toHaveBeenCalledTimes(3);
  } finally {
    await watcher.close();
  }
});
