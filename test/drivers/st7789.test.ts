import { St7789 } from '../../drivers/st7789';
import { VirtualClock } from '../../drivers/virtual/clock';

const GLASS = {
  width: 240,
  height: 320,
  offsetX: 0,
  offsetY: 0,
  rotation: 0,
  bgr: false,
  invert: true,
};

/** A driver whose pins and bus write to one log, so that a test can check their order. */
function loggedPanel(glass = {}, { hasReset = true, maxBytes = 4096, realHz = 40e6 } = {}) {
  const clock = new VirtualClock();
  const events = [];
  let isData;
  const note = (what, rest) => events.push({ what, at: clock.now(), ...rest });
  const pin = (name) => ({ write: (high) => note(`${name} ${high ? 'high' : 'low'}`) });
  const ports = {
    clock,
    reset: hasReset ? pin('reset') : undefined,
    backlight: pin('light'),
    dc: { write: (high) => note('dc', { level: (isData = high) }) },
    spi: {
      maxBytes,
      speedHz: 40e6,
      write(bytes, length) {
        const hex = Buffer.from(bytes.subarray(0, Math.min(length, 8))).toString('hex');
        note(`${isData ? 'data' : 'command'} ${hex}`, { length });
        clock.spend((length * 8000) / realHz);
      },
    },
  };
  const panel = new St7789(ports, { ...GLASS, ...glass });
  const frame = new Uint16Array(panel.width * panel.height);
  return {
    clock,
    events,
    panel,
    frame,
    takeEvents: () =>
      events
        .splice(0)
        .map(({ what }) => what)
        .filter((what) => what !== 'dc'),
    timeOf: (what) => events.find((event) => event.what === what).at,
    start: () => clock.finish(panel.reset().then(() => panel.wake())),
    write: (...windows) => clock.finish(panel.write(frame, windows.length ? windows : undefined)),
  };
}

test('starts with a reset, then the settings, and stays dark until told to show', async () => {
  const { panel, start, takeEvents } = loggedPanel();
  await start();
  expect(takeEvents()).toEqual([
    'light low',
    'command 00',
    'reset low',
    'reset high',
    'command 11',
    'command 3a',
    'data 55',
    'command 36',
    'data 00',
    'command 21',
    'command 13',
  ]);
  panel.show();
  expect(takeEvents()).toEqual(['command 29', 'light high']);
});

test('waits as long as the datasheet asks, even when put to sleep at once', async () => {
  const { clock, panel, start, timeOf } = loggedPanel();
  await start();
  await clock.finish(panel.sleep());
  expect(timeOf('reset high') - timeOf('reset low')).toBeGreaterThan(0.0099);
  expect(timeOf('command 11') - timeOf('reset high')).toBeGreaterThan(119.999);
  expect(timeOf('command 3a') - timeOf('command 11')).toBeGreaterThan(4.999);
  expect(timeOf('command 10') - timeOf('command 11')).toBeGreaterThan(119.999);
});

test('with no reset wire it sends SWRESET, and waits as long', async () => {
  const { start, timeOf } = loggedPanel({}, { hasReset: false });
  await start();
  expect(timeOf('command 11') - timeOf('command 01')).toBeGreaterThan(119.999);
});

test('sends the settings for BGR glass that needs no inversion', async () => {
  const { start, takeEvents } = loggedPanel({ rotation: 270, bgr: true, invert: false });
  await start();
  expect(takeEvents().slice(-4, -1)).toEqual(['command 36', 'data a8', 'command 20']);
});

describe.each([
  [
    { width: 240, height: 240 },
    [
      [0, 0],
      [0, 0],
      [0, 80],
      [80, 0],
    ],
  ],
  [
    { width: 135, height: 240, offsetX: 52, offsetY: 40 },
    [
      [52, 40],
      [40, 53],
      [53, 40],
      [40, 52],
    ],
  ],
  [
    { width: 240, height: 280, offsetY: 20 },
    [
      [0, 20],
      [20, 0],
      [0, 20],
      [20, 0],
    ],
  ],
])('glass %j', (glass, origins) => {
  test.each([
    [0, '00'],
    [90, '60'],
    [180, 'c0'],
    [270, 'a0'],
  ])('at %i°', async (rotation, madctl) => {
    const { start, write, takeEvents } = loggedPanel({ ...glass, rotation });
    await start();
    expect(takeEvents().at(-3)).toBe(`data ${madctl}`);
    await write({ x: 0, y: 0, width: 1, height: 1 });
    const [, columns, , rows] = takeEvents();
    const firstWord = (data) => parseInt(data.slice(5, 9), 16);
    const [x, y] = origins[rotation / 90];
    expect({ x: firstWord(columns), y: firstWord(rows) }).toEqual({ x, y });
  });
});

test('sends pixels high byte first, and an address only when it has changed', async () => {
  const { frame, start, write, takeEvents, events } = loggedPanel();
  await start();
  takeEvents();
  frame.set([0xf800, 0x001f], 300 * 240 + 10);
  await write({ x: 10, y: 300, width: 2, height: 1 });
  expect(takeEvents()).toEqual([
    'command 2a',
    'data 000a000b',
    'command 2b',
    'data 012c013f',
    'command 2c',
    'data f800001f',
  ]);
  await write({ x: 10, y: 300, width: 2, height: 2 });
  expect(events.map(({ what }) => what)).toEqual([
    'dc',
    'command 2c',
    'dc',
    'data f800001f00000000',
  ]);
});

test('forgets the address after a reset', async () => {
  const { start, write, takeEvents } = loggedPanel();
  for (let round = 0; round < 2; round++) {
    await start();
    takeEvents();
    await write({ x: 1, y: 1, width: 1, height: 1 });
    expect(takeEvents()).toHaveLength(6);
  }
});

test.each([4096, 32_768])(
  'a whole frame goes in chunks of at most %i, after one RAMWR',
  async (maxBytes) => {
    const { events, start, write } = loggedPanel({}, { maxBytes });
    await start();
    await write();
    const chunks = events.slice(events.findIndex(({ what }) => what === 'command 2c') + 2);
    for (const { what, length } of chunks) {
      expect(what).toMatch(/^data/);
      expect(length).toBeLessThanOrEqual(maxBytes);
    }
    expect(chunks.reduce((sum, { length }) => sum + length, 0)).toBe(240 * 320 * 2);
  },
);

test.each([
  [40e6, 4096, 4.1],
  [40e6, 32_768, 4.1],
  [16e6, 32_768, 5.1],
])(
  'at %i Hz with a %i limit, a repaint never blocks the thread for %d ms',
  async (realHz, maxBytes, most) => {
    const { clock, start, write } = loggedPanel({}, { maxBytes, realHz });
    await start();
    const breaks = [clock.now()];
    const sleep = clock.sleep.bind(clock);
    clock.sleep = (ms) => (breaks.push(clock.now()), sleep(ms));
    await write();
    breaks.push(clock.now());
    expect(Math.max(...breaks.slice(1).map((at, index) => at - breaks[index]))).toBeLessThan(most);
  },
);

test('refuses a window that is off the screen', async () => {
  const { write } = loggedPanel();
  await expect(write({ x: 239, y: 0, width: 2, height: 1 })).rejects.toThrow('not on the screen');
});
