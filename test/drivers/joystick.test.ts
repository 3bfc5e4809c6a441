import fc from 'fast-check';
import { Joystick } from '../../drivers/joystick';
import { VirtualClock } from '../../drivers/virtual/clock';
import { VirtualAnalog } from '../../drivers/virtual/parts';

function wired(options = {}) {
  const clock = new VirtualClock();
  const analog = new VirtualAnalog(clock);
  const stick = new Joystick(analog, clock, {
    x: { channel: 0 },
    y: { channel: 1 },
    deadZone: 0.15,
    ...options,
  });
  async function at(first, second = 1.65, samples = 1) {
    analog.volts.splice(0, 2, first, second);
    for (let count = 0; count < samples; count++) await clock.finish(stick.sample());
    return [stick.x.tilt, stick.y.tilt];
  }
  return { clock, analog, stick, at };
}

test('takes its centre at start, and scales each side by its own travel', async () => {
  const { stick, at } = wired();
  expect(await at(1.9, 1.4, 17)).toEqual([0, 0]);
  expect([stick.x.position, stick.y.position]).toEqual([0, 0]);
  expect(await at(3.3, 0)).toEqual([1, -1]);
  await at(1.9 + 0.7, 0.7);
  expect([stick.x.position, stick.y.position]).toEqual([0.5, -0.5]);
});

test("tilt rises from zero at the dead zone's edge, and position has none", async () => {
  const { stick, at } = wired();
  expect(await at(1.65 * 1.14)).toEqual([0, 0]);
  expect(stick.x.position).toBe(0.14);
  expect(await at(1.65 * 1.16)).toEqual([0.012, 0]);
});

test('a stick held at start does not become the centre', async () => {
  const { stick, at } = wired();
  expect(await at(3.3, 1.65, 40)).toEqual([1, 0]);
  expect(await at(1.8, 1.65, 33)).toEqual([0, 0]);
  expect(stick.x.position).toBe(0);
});

test('nor does a stick held only lightly, once it is let go', async () => {
  const { stick, at } = wired();
  await at(1.98, 1.65, 40);
  expect([await at(1.65, 1.65, 33), stick.x.position]).toEqual([[0, 0], 0]);
});

test('a centre that the stick has come back to is kept, wherever it is held later', async () => {
  const { stick, at } = wired();
  for (const volts of [1.9, 3.3, 1.9, 1.65]) await at(volts, 1.65, 33);
  expect(stick.x.position).toBe(-0.132);
});

test('position is steady through noise', async () => {
  const { stick, at } = wired();
  const positions = new Set();
  for (const volts of [2.5, 2.51, 2.49, 2.505, 2.492]) {
    await at(volts);
    positions.add(stick.x.position);
  }
  expect([...positions]).toEqual([0.515]);
});

test('swapped and inverted axes', async () => {
  const { at } = wired({ x: { channel: 1 }, y: { channel: 0, invert: true } });
  expect(await at(3.3, 1.65)).toEqual([0, -1]);
  expect(await at(1.65, 3.3)).toEqual([1, 0]);
});

test('calibration gives a short-throw stick its full range', async () => {
  const { stick, at } = wired();
  stick.calibrate({ 0: { min: 0.6, centre: 1.5, max: 2.7 } });
  expect([await at(0.6), await at(1.5), await at(2.7)]).toEqual([
    [-1, 0],
    [0, 0],
    [1, 0],
  ]);
});

test('whatever the volts, tilt stays within ±1 and never falls as they rise', async () => {
  const volts = fc.double({ min: -1, max: 5, noNaN: true });
  await fc.assert(
    fc.asyncProperty(volts, volts, async (one, other) => {
      const { at } = wired();
      const [[low], [high]] = [await at(Math.min(one, other)), await at(Math.max(one, other))];
      expect(-1 <= low && low <= high && high <= 1).toBe(true);
    }),
  );
});

test('reads centred while the converter is gone, without hammering the bus', async () => {
  const { clock, analog, stick, at } = wired();
  await at(3.3);
  analog.isPluggedIn = false;
  const { reads } = analog;
  expect(await at(3.3, 3.3, 10)).toEqual([0, 0]);
  expect([stick.fault.message, analog.reads - reads]).toEqual([
    expect.stringContaining('unplugged'),
    1,
  ]);
  analog.isPluggedIn = true;
  await clock.advance(250);
  expect([await at(3.3), stick.fault]).toEqual([[1, 0], undefined]);
});
