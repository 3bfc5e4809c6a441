import fc from 'fast-check';
import { Joystick } from '../../drivers/joystick';
import { spreadOf } from '../../drivers/stick-volts';
import { VirtualAnalog } from '../../drivers/virtual/parts';
import { addNoise } from '../support/noise';

const SECOND = 63;
const FULL_TRAVEL = { min: 0, centre: 1.65, max: 3.3 };

function wired(options = {}) {
  let now = 0;
  const clock = { now: () => now, sleep: async (ms) => void (now += ms) };
  const analog = new VirtualAnalog(clock);
  const stick = new Joystick(analog, clock, {
    x: { channel: 0 },
    y: { channel: 1 },
    deadZone: 0.15,
    ...options,
  });
  /** Holds the stick at those volts for some steps, and returns its tilt. */
  async function at(first, second = 1.65, steps = 1) {
    analog.volts.splice(0, 2, first, second);
    for (let count = 0; count < steps; count++) {
      const due = now + 16;
      await stick.sample();
      now = due;
    }
    return { x: stick.x.tilt, y: stick.y.tilt };
  }
  /** Pushes X to those volts, lets go, and returns the position that it reached. */
  async function push(volts, steps = 10) {
    await at(volts, 1.65, steps);
    const { position } = stick.x;
    await at(1.65, 1.65, 10);
    return position;
  }
  return { clock, analog, stick, at, push };
}

describe('the centre', () => {
  test('is taken at start, and each side is scaled by its own travel', async () => {
    const { stick, at } = wired();
    expect(await at(1.9, 1.4, 17)).toEqual({ x: 0, y: 0 });
    expect(stick).toMatchObject({ x: { position: 0 }, y: { position: 0 } });
    expect(await at(3.3, 0, 5)).toEqual({ x: 1, y: -1 });
    await at(1.9 + 0.7, 0.7);
    expect(stick).toMatchObject({ x: { position: 0.5 }, y: { position: -0.5 } });
  });

  test.each([1.25, 1.65, 2.05])('is found at %d V, even with noise', async (centre) => {
    for (let seed = 1; seed <= 20; seed++) {
      const { analog, stick, at } = wired();
      addNoise(analog, 0.07, seed);
      await at(centre, centre, SECOND);
      expect(Math.abs(stick.x.centre - centre)).toBeLessThan(0.04);
      for (let step = 0; step < SECOND; step++)
        expect(await at(centre, centre)).toEqual({ x: 0, y: 0 });
    }
  });

  test('is not where a stick is held at start', async () => {
    const { stick, at } = wired();
    expect(await at(3.3, 1.65, 40)).toEqual({ x: 1, y: 0 });
    expect(await at(1.8, 1.65, 33)).toEqual({ x: 0, y: 0 });
    expect(stick.x.position).toBe(0);
  });

  test('is corrected when a thumb that rested lightly on the stick lets go', async () => {
    const { stick, at } = wired();
    await at(1.98, 1.65, 40);
    expect(await at(1.65, 1.65, 33)).toEqual({ x: 0, y: 0 });
    expect(stick.x.position).toBe(0);
  });

  test.each([3.3, 1.65])('is kept once the stick has come back to it from %d V', async (away) => {
    const { stick, at } = wired();
    for (const volts of [1.9, away, 1.9, 1.65]) await at(volts, 1.65, 33);
    expect(stick.x.centre).toBeCloseTo(1.9);
    expect(stick.x.position).toBeCloseTo(-0.25 / 0.8);
  });
});

describe('the ends', () => {
  test.each([
    [0.6, 2.7],
    [0.85, 2.45],
    [0.3, 2.6],
    [0, 3.3],
  ])('of a stick that goes from %d to %d V are reached on every push', async (min, max) => {
    for (const noise of [0, 0.07]) {
      const { analog, at, push } = wired();
      addNoise(analog, noise);
      await at(1.65, 1.65, SECOND);
      for (let count = 0; count < 30; count++) {
        expect(await push(min, 20)).toBeLessThanOrEqual(noise ? -0.9 : -1);
        expect(await push(max, 20)).toBeGreaterThanOrEqual(noise ? 0.9 : 1);
      }
    }
  });

  test('of a full-range stick are remembered through many smaller pushes', async () => {
    const { push } = wired();
    for (let count = 0; count < 2; count++) await push(3.3);
    for (let count = 0; count < 15; count++) expect(await push(1.65 * 1.6)).toBe(0.6);
  });

  test('are not moved by a spike', async () => {
    const { push } = wired();
    await push(3.3, 3);
    expect(await push(2.7)).toBe(1);
  });

  test.each([
    [1, 3],
    [5, 20],
  ])('come back after a wire was loose %i times, within %i pushes', async (faults, pushes) => {
    const { push } = wired();
    for (let count = 0; count < faults; count++) await push(3.3, SECOND);
    for (let count = 0; count < pushes; count++) await push(2.7);
    expect(await push(2.7)).toBe(1);
  });

  test('come back at once after the stick had no power', async () => {
    const { at, push } = wired();
    await at(0, 0, 4 * SECOND);
    await at(1.65, 1.65, SECOND);
    expect(await push(0.6)).toBe(-1);
  });

  test("of the simulator's stick are known from the start", async () => {
    const { analog, stick } = wired();
    analog.push(0, 0.2);
    for (let step = 0; step < SECOND; step++) await stick.sample();
    expect(stick.x.position).toBe(0.2);
  });

  test('come from the calibration, if there is one', async () => {
    const { stick, at, push } = wired();
    stick.calibrate({ 0: { min: 0.6, centre: 1.5, max: 2.7 } });
    await push(3.3);
    expect(await at(0.6)).toEqual({ x: -1, y: 0 });
    expect(await at(1.5)).toEqual({ x: 0, y: 0 });
    expect(await at(2.7)).toEqual({ x: 1, y: 0 });
  });
});

describe('noise', () => {
  test('of a few millivolts never moves the position', async () => {
    const { stick, at } = wired();
    stick.calibrate({ 0: FULL_TRAVEL });
    for (const volts of [2.5, 2.51, 2.49, 2.505, 2.492]) {
      await at(volts);
      expect(stick.x.position).toBe(0.515);
    }
  });

  test.each([0.03, 0.06, 0.07])('of ±%d V does not shake the position', async (noise) => {
    for (let seed = 1; seed <= 10; seed++) {
      const { analog, stick, at } = wired();
      addNoise(analog, noise, seed);
      for (const volts of [1.65, 2.2, 1.1]) {
        await at(volts, 1.65, SECOND);
        const positions = [];
        for (let step = 0; step < 3 * SECOND; step++) {
          await at(volts);
          positions.push(stick.x.position);
        }
        expect(spreadOf(positions)).toBe(0);
      }
    }
  });

  test('does not delay a real movement', async () => {
    const { analog, stick, at } = wired();
    stick.calibrate({ 0: FULL_TRAVEL });
    addNoise(analog, 0.06);
    await at(1.65, 1.65, SECOND);
    for (const volts of [1.95, 3, 2.7, 0.5, 0.8, 1.65]) {
      await at(volts);
      expect(Math.abs(1.65 * (1 + stick.x.position) - volts)).toBeLessThan(0.065);
      await at(volts, 1.65, 20);
    }
  });

  test('is not confused with a hand that starts and stops', async () => {
    const { analog, stick, at } = wired();
    addNoise(analog, 0.003);
    stick.calibrate({ 0: FULL_TRAVEL });
    for (let step = 0; step < 10 * SECOND; step++) {
      const position = 0.3 * Math.max(Math.sin(step / 4), 0);
      await at(1.65 * (1 + position));
      expect(Math.abs(stick.x.position - position)).toBeLessThan(0.025);
    }
  });
});

describe('the power wires', () => {
  test.each([
    [2.5, 2.5, 'fiveVolts'],
    [2.15, 2.55, 'fiveVolts'],
    [2.62, 2.75, 'fiveVolts'],
    [2.35, 2.62, 'fiveVolts'],
    [0, 0.02, 'noPower'],
    [3.3, 3.28, 'noGround'],
  ])('a stick that starts at %d and %d V has the problem %s', async (x, y, problem) => {
    const { analog, stick, at } = wired();
    addNoise(analog, 0.07);
    await at(x, y, 4 * SECOND);
    expect(stick.supplyProblem).toBe(problem);
    await at(1.65, 1.65, SECOND);
    expect(stick.supplyProblem).toBeUndefined();
  });

  test('a push to more than 3.3 V shows at once that the stick is on 5 V', async () => {
    const { stick, at } = wired();
    await at(3.9, 2.5, 16);
    expect(stick.supplyProblem).toBe('fiveVolts');
  });

  test.each([
    [2.5, 2.5],
    [0, 0],
    [3.3, 3.3],
  ])('after a good start, %d and %d V count as a hand for a minute', async (x, y) => {
    const { stick, at } = wired();
    await at(1.65, 1.65, SECOND);
    await at(x, y, 55 * SECOND);
    expect(stick.supplyProblem).toBeUndefined();
    await at(x, y, 10 * SECOND);
    expect(stick.supplyProblem).toBeDefined();
  });

  test.each([
    [2.5, 1.65],
    [0, 1.65],
    [0, 3.3],
    [2.7, 2.7],
  ])('a hand that holds %d and %d V from the start causes no warning', async (x, y) => {
    const { stick, at } = wired();
    await at(x, y, 10 * SECOND);
    expect(stick.supplyProblem).toBeUndefined();
  });
});

test("tilt rises from zero at the dead zone's edge, and position has no dead zone", async () => {
  const { stick, at } = wired();
  stick.calibrate({ 0: FULL_TRAVEL });
  expect(await at(1.65 * 1.14)).toEqual({ x: 0, y: 0 });
  expect(stick.x.position).toBe(0.14);
  expect(await at(1.65 * 1.16)).toEqual({ x: 0.012, y: 0 });
});

test('axes can be swapped and inverted', async () => {
  const { at } = wired({ x: { channel: 1 }, y: { channel: 0, invert: true } });
  expect(await at(3.3, 1.65)).toEqual({ x: 0, y: -1 });
  expect(await at(1.65, 3.3)).toEqual({ x: 1, y: 0 });
});

test('whatever the volts, tilt stays within ±1 and never falls as they rise', async () => {
  const volts = fc.double({ min: -1, max: 5, noNaN: true });
  await fc.assert(
    fc.asyncProperty(volts, volts, async (one, other) => {
      const { at } = wired();
      const [low, high] = [await at(Math.min(one, other)), await at(Math.max(one, other))];
      expect(low.x).toBeGreaterThanOrEqual(-1);
      expect(high.x).toBeGreaterThanOrEqual(low.x);
      expect(high.x).toBeLessThanOrEqual(1);
    }),
  );
});

test('reads as centred while the ADC is gone, and tries it only now and then', async () => {
  const { clock, analog, stick, at } = wired();
  await at(3.3);
  analog.isPluggedIn = false;
  const { reads } = analog;
  expect(await at(3.3, 3.3, 10)).toEqual({ x: 0, y: 0 });
  expect(stick.fault.message).toContain('unplugged');
  expect(analog.reads - reads).toBe(1);
  analog.isPluggedIn = true;
  await clock.sleep(250);
  expect(await at(3.3)).toEqual({ x: 1, y: 0 });
  expect(stick.fault).toBeUndefined();
});
