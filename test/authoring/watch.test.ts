import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, watch } from '../../src/authoring/bundle';
import { scratch } from '../support/files';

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
