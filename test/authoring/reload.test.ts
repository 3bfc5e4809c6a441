import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameSource, scratch } from '../support/files';
import { startSimulator } from '../support/processes';
import { operate } from '../support/remote';

const saying = (words) => gameSource({ draw: `canvas.text('${words}', 4, 4, { scale: 2 });` });

test('each save shows on the screen, errors included, and the next one recovers', async () => {
  const folder = scratch({ 'game.ts': 'not a game (' });
  // As editors do it: a new file, moved over the old.
  function save(source) {
    writeFileSync(join(folder, 'new'), source);
    renameSync(join(folder, 'new'), join(folder, 'game.ts'));
  }
  const simulator = await startSimulator([folder]);
  const page = await operate(simulator);
  await page.sees('game.ts:1');

  save(saying('First'));
  await page.sees('Press the joystick');
  await page.press('click');
  await page.sees('First');
  save(saying('Second'));
  await page.sees('Second');

  save(gameSource({ update: 'while (true) {}' }));
  await page.sees('game.ts:5');
  await simulator.printed(/game.ts:5: update\(\) did not finish/);
  save(gameSource({ draw: '(async () => { for (;;) await 0; })();' }));
  await page.sees('game.ts:6');
  save(gameSource({ update: 'Promise.reject(new Error("Later"));' }));
  await simulator.printed(/Later/);
  save(saying('Third'));
  await page.sees('Third');
  expect(await simulator.stop()).toBe(0);
});
