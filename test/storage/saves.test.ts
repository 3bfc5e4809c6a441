import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Saves } from '../../src/storage/saves';
import { scratch } from '../support/files';
import { ROOT } from '../support/processes';

// As the first release wrote it. Every later one must open it whole.
const FORMAT_1 = `{
  "version": 1,
  "best": [{ "game": "pong", "score": 12 }, { "game": "constructor", "score": 3 }],
  "sound": false,
  "language": "fr",
  "calibration": { "0": { "min": 0.5, "centre": 1.6, "max": 2.9 } }
}`;

function open(files = {}) {
  const folder = scratch(files);
  const file = join(folder, 'saves.json');
  const log = jest.fn();
  return { folder, file, log, saves: new Saves(file, log) };
}

test.each([FORMAT_1, `\ufeff${FORMAT_1.replaceAll('\n', '\r\n')}`])(
  'opens format 1, and keeps all of it (%#)',
  async (text) => {
    const { saves, file, log } = open({ 'saves.json': text });
    saves.offer('turbo', 5);
    await saves.written();
    const expected = JSON.parse(FORMAT_1);
    expected.best.push({ game: 'turbo', score: 5 });
    expect(new Saves(file, log).data).toEqual(expected);
    expect(log).not.toHaveBeenCalled();
  },
);

test('keeps only a better score', () => {
  const { saves } = open();
  expect([0, 4, 4, 2, NaN, Infinity, 9].map((score) => saves.offer('pong', score))).toEqual([
    false,
    true,
    false,
    false,
    false,
    false,
    true,
  ]);
  expect([saves.bestOf('pong'), saves.bestOf('duel')]).toEqual([9, undefined]);
  return saves.written();
});

test('writes in the background, and only on a change', async () => {
  const { saves, file } = open();
  saves.change({ sound: false });
  expect(existsSync(file)).toBe(false);
  await saves.written();
  rmSync(file);
  saves.change({ sound: false });
  await saves.written();
  expect(existsSync(file)).toBe(false);
});

test.each(['', FORMAT_1.slice(0, 40), '\0\0\0', 'null', FORMAT_1.replace('2.9', '1.6')])(
  'sets damaged file %# aside, beside earlier ones',
  async (text) => {
    const { saves, folder } = open({ 'saves.json': text, 'saves.json.damaged-1': 'earlier' });
    saves.offer('pong', 1);
    await saves.written();
    const kept = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
    expect([saves.trouble, ...kept]).toEqual([
      'damaged',
      expect.stringContaining('pong'),
      'earlier',
      text,
    ]);
  },
);

test('leaves a file from a newer version untouched', async () => {
  const { saves, file } = open({ 'saves.json': '{"version":2}' });
  saves.offer('pong', 1);
  await saves.written();
  expect([saves.trouble, saves.bestOf('pong'), readFileSync(file, 'utf8')]).toEqual([
    'newer',
    1,
    '{"version":2}',
  ]);
});

test('says once that it cannot save, and tries again at the next change', async () => {
  const log = jest.fn();
  const blocker = join(scratch({ blocker: '' }), 'blocker');
  const saves = new Saves(join(blocker, 'saves.json'), log);
  for (const score of [1, 2]) saves.offer('pong', score);
  await saves.written();
  expect([saves.trouble, log.mock.calls.length]).toEqual(['cannotSave', 1]);
  rmSync(blocker);
  saves.offer('pong', 3);
  await saves.written();
  expect(new Saves(join(blocker, 'saves.json'), log).bestOf('pong')).toBe(3);
});

test('SIGKILL in the middle of saving leaves a whole file', async () => {
  const { file, log } = open();
  const writer = `
    const saves = new (require(process.argv[1]).Saves)(process.argv[2], console.error);
    (async () => { for (;;) { saves.offer('pong', (saves.bestOf('pong') ?? 0) + 1); await saves.written(); console.log(); } })();`;
  for (let round = 1; round <= 8; round++) {
    const child = spawn(process.execPath, [
      '-e',
      writer,
      join(ROOT, 'dist/src/storage/saves.js'),
      file,
    ]);
    await once(child.stdout, 'data');
    setTimeout(() => child.kill('SIGKILL'), round);
    await once(child, 'close');
    expect(new Saves(file, log).bestOf('pong')).toBeGreaterThanOrEqual(round);
  }
  expect(log).not.toHaveBeenCalled();
});
