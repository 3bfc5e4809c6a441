import { join } from 'node:path';
import { measurer, megabytes, node } from './child';
import { median } from './planning';
import type { Measurements } from './subject';

const LAUNCHES = 11;
/** The panel needs 120 ms after a reset, 5 ms to wake up, and the time for one full frame. */
const PANEL_MS = 160;

const SET_INTERVAL = `let count = 0, first;
setInterval(() => {
  first ??= performance.now();
  if (count++ === 3750) console.log((performance.now() - first) / 3750), process.exit();
}, 16);`;

export type Row = [figure: string, measured: string, baseline: string];

const measure = measurer<Measurements>('subject.js');

const percent = (share: number, digits: number): string => `${(share * 100).toFixed(digits)}%`;
const period = (ms: number): string =>
  `${ms.toFixed(4)} ms, ${percent(Math.abs(ms / 16 - 1), 3)} off`;

async function launchRow(): Promise<Row> {
  const times = { bare: [] as number[], ours: [] as number[] };
  for (let count = 0; count < LAUNCHES; count++) {
    let start = Date.now();
    await node('-e', '0');
    times.bare.push(Date.now() - start);
    start = Date.now();
    times.ours.push((await measure('launch')) - start);
  }
  const [ours, minimum] = [median(times.ours), median(times.bare) + PANEL_MS];
  return [
    'From launch until the title shows',
    `${ours.toFixed(0)} ms, ${(ours / minimum).toFixed(2)} × the minimum`,
    `minimum: ${minimum} ms`,
  ];
}

/** The figures that need a running console. Each is measured in a separate process. */
export async function* runtimeRows(): AsyncGenerator<Row> {
  yield [
    'Button to last pixel (`duel`)',
    `${(await measure('buttonLag')).toFixed(1)} ms`,
    'half a step is 8 ms',
  ];
  yield [
    'Stick to last pixel',
    `${(await measure('stickLag')).toFixed(1)} ms`,
    'half a step and one ADC conversion are 10 ms',
  ];
  yield await launchRow();

  const [play, intervalMs] = await Promise.all([measure('play'), node<number>('-e', SET_INTERVAL)]);
  const bare = await node<number>(
    '-e',
    'setTimeout(() => console.log(process.memoryUsage.rss()), 1000)',
  );
  yield [
    'Step period over a minute',
    period(play.periodMs),
    `\`setInterval\`: ${period(intervalMs)}`,
  ];
  yield [
    'Resident memory in play',
    `${megabytes(play.rss)}, ${(play.rss / bare).toFixed(2)} × a bare Node`,
    `bare Node: ${megabytes(bare)}`,
  ];
  yield [
    'Memory allocated for each frame',
    `${(median(play.heapGrowth) / 1000).toFixed(1)} kB`,
    'a frame is 154 kB',
  ];
  yield [
    'CPU asleep',
    `${percent(play.cpuAsleep, 2)} of a core, ${percent(play.cpuAsleep / play.cpu, 0)} of play`,
    `in play: ${percent(play.cpu, 1)}`,
  ];

  const [early, late] = await node<NodeJS.MemoryUsage[]>('--expose-gc', join(__dirname, 'soak.js'));
  const memory = ({ heapUsed, rss }: NodeJS.MemoryUsage): string =>
    `heap ${megabytes(heapUsed)}, resident ${megabytes(rss)}`;
  yield ['After an hour of simulated play', memory(late), `at ten minutes: ${memory(early)}`];
}
