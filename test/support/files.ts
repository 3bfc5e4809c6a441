import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A folder holding those files, removed when the test file ends. */
export function scratch(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'pipocket-test-')));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A user's game.ts whose three functions have those bodies, on lines 4, 5 and 6. */
export function gameSource({
  start = 'return { n: 0 };',
  update = 'state.n++;',
  draw = '',
  id = 'mine',
} = {}) {
  return `import { defineGame, RED } from 'pipocket';
export default defineGame({
  id: '${id}', title: 'Mine', controls: 'None',
  start(context) { ${start} },
  update(state, [input], context) { ${update} },
  draw(state, canvas) { ${draw} },
});
`;
}
