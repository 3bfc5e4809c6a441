// Makes one measurement of the running console, in a separate process, and prints it as JSON.
// The controls are virtual even on a Pi, because nobody is there to move them.
import 'commander';
import '../../src/system/small-heap';
import { join } from 'node:path';
import { getHeapStatistics } from 'node:v8';
import { systemClock as clock } from '../../drivers/clock';
import { VirtualAnalog, VirtualInput } from '../../drivers/virtual/parts';
import { boot } from '../../src/console/boot';
import { planLaunch } from '../../src/console/launch';
import type { Inputs } from '../../src/engine/input';
import { loadTrusted } from '../../src/engine/match';
import { GAMES } from '../../src/games';
import type { State } from '../../src/games/pong/rules';
import { loadConfig } from '../../src/config/config';
import { stateFolder } from '../../src/system/state-folder';
import type { Shell } from '../../src/shell/shell';
import { HAS_REAL_BUS, Meter, modelledScreen, realScreen } from './bus';

const LAG_SAMPLES = 200;
const [PLAY_MS, WARM_UP_MS, ASLEEP_MS] = [60_000, 5000, 20_000];

const buttons = { click: new VirtualInput(), a: new VirtualInput(), b: new VirtualInput() };
const analog = new VirtualAnalog(clock);
let meter: Meter;
let onStep: (state: unknown, inputs: Inputs) => void = () => {};

/** Resolves when the screen shows the title. */
async function start(id: string): Promise<Shell> {
  const config = loadConfig({ board: HAS_REAL_BUS ? undefined : 'reference' });
  const launch = await planLaunch({ game: id }, config, console.error);
  const game = GAMES.find((each) => each.id === id)!;
  const update: typeof game.update = (state, inputs, context) => {
    onStep(state, inputs);
    // The match must not end before the measurement does.
    game.update(state, inputs, { ...context, end: () => {} });
  };
  let light = (): void => {};
  const lit = new Promise<void>((resolve) => (light = resolve));
  const hardware = {
    async openScreen() {
      meter = new Meter(
        HAS_REAL_BUS ? await realScreen(config) : modelledScreen(config.screen.speedHz),
      );
      return meter.ports;
    },
    openControls: async () => ({ clock, analog, buttons }),
  };
  const pipocket = await boot(hardware, {
    wiring: {
      ...config,
      stick: { address: 0x48, x: { channel: 0 }, y: { channel: 1 }, deadZone: 0.15 },
    },
    launch: { ...launch, game: { ...launch.game!, load: () => loadTrusted({ ...game, update }) } },
    saveFile: join(stateFolder(), 'saves.json'),
    link: { bind: '127.0.0.1' },
    powerOff: async () => {},
    onTurn: (isLit) => isLit && light(),
    log: console.error,
  });
  void pipocket.run(new AbortController().signal);
  await lit;
  return pipocket.shell;
}

async function startPlaying(id: string): Promise<Shell> {
  const shell = await start(id);
  await clock.sleep(500);
  buttons.click.setPressed(true);
  await clock.sleep(50);
  buttons.click.setPressed(false);
  await clock.sleep(500);
  return shell;
}

/**
 * Moves a control at random moments. It returns the mean time, in milliseconds, from the movement
 * to the end of the frame that shows it.
 */
async function lag(
  move: (direction: number) => void,
  hasMoved: (inputs: Inputs) => boolean,
): Promise<number> {
  const nextStep = (test: typeof hasMoved): Promise<void> =>
    new Promise((resolve) => (onStep = (_, inputs) => test(inputs) && resolve()));
  let sum = 0;
  for (let sample = 0; sample < LAG_SAMPLES; sample++) {
    await clock.sleep(48 + Math.random() * 16);
    const movedAt = clock.now();
    move(sample % 2 ? 1 : -1);
    await nextStep(hasMoved);
    await clock.sleep(8);
    sum += meter.lastWriteAt - movedAt;
    move(0);
  }
  return sum / LAG_SAMPLES;
}

/** The share of one CPU core that this process uses during that time. */
async function cpuOver(ms: number): Promise<number> {
  const before = process.cpuUsage();
  await clock.sleep(ms);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / ms;
}

function steer(tilt: number): void {
  analog.volts[0] = 1.65 * (1 + tilt);
}

const MEASUREMENTS = {
  async launch() {
    await start('pong');
    return Date.now() - (clock.now() - meter.lastWriteAt);
  },

  async buttonLag() {
    await startPlaying('duel');
    const press = (direction: number): void => {
      buttons.a.setPressed(direction < 0);
      buttons.b.setPressed(direction > 0);
    };
    return lag(press, ([input]) => input.a.pressed || input.b.pressed);
  },

  async stickLag() {
    await startPlaying('pong');
    return lag(steer, ([input]) => input.tilt.x !== 0);
  },

  async play() {
    const shell = await startPlaying('pong');
    // It is loaded here so that it does not add to the launch time.
    const chase = (await import('../../test/support/players/paddles')).pong(shell.platform.screen);
    const steps = { first: 0, last: 0, count: 0 };
    const heapSizes: number[] = [];
    onStep = (state) => {
      steer(chase(state as State).x!);
      steps.last = clock.now();
      if (steps.count++ === 0) steps.first = steps.last;
      if (steps.count % 50 === 0) heapSizes.push(getHeapStatistics().used_heap_size);
    };
    await clock.sleep(WARM_UP_MS);
    const cpu = await cpuOver(PLAY_MS - WARM_UP_MS);
    const result = {
      periodMs: (steps.last - steps.first) / (steps.count - 1),
      rss: process.memoryUsage.rss(),
      // If the heap shrank, the garbage collector ran. Then we cannot know how much was allocated.
      heapGrowth: heapSizes
        .slice(1)
        .map((size, at) => (size - heapSizes[at]) / 50)
        .filter((bytes) => bytes > 0),
      cpu,
    };
    shell.home();
    steer(0);
    await clock.sleep(500);
    shell.powerOff();
    await clock.sleep(WARM_UP_MS);
    return { ...result, cpuAsleep: await cpuOver(ASLEEP_MS) };
  },
} satisfies Record<string, () => Promise<unknown>>;

export type Measurements = {
  [Name in keyof typeof MEASUREMENTS]: Awaited<ReturnType<(typeof MEASUREMENTS)[Name]>>;
};

void MEASUREMENTS[process.argv[2] as keyof Measurements]().then((result) => {
  console.log(JSON.stringify(result));
  process.exit(0);
});
