import fc from 'fast-check';
import { Button } from '../../drivers/button';
import { VirtualClock } from '../../drivers/virtual/clock';
import { VirtualInput } from '../../drivers/virtual/parts';

function wired({ isHeld = false } = {}) {
  const clock = new VirtualClock();
  const pin = new VirtualInput();
  pin.setPressed(isHeld);
  return { clock, pin, button: new Button(pin, clock) };
}

test('acts on the first edge, and keeps a press until it is taken', async () => {
  const { clock, pin, button } = wired();
  pin.setPressed(true);
  expect(button.isPressed).toBe(true);
  await clock.advance(1);
  pin.setPressed(false);
  await clock.advance(100);
  expect(button.isPressed).toBe(false);
  expect(button.takePress()).toBe(true);
  expect(button.takePress()).toBe(false);
});

test('each push gives one press, with up to 5 ms of chatter on both edges', async () => {
  const chatter = fc.array(fc.double({ min: 0.01, max: 0.6, noNaN: true }), { maxLength: 4 });
  const push = fc.record({
    down: chatter,
    up: chatter,
    heldMs: fc.integer({ min: 5, max: 60 }),
    restMs: fc.integer({ min: 25, max: 60 }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(push, { minLength: 1, maxLength: 5 }), async (pushes) => {
      const { clock, pin, button } = wired();
      let presses = 0;
      const set = async (isPressed, ms) => {
        pin.setPressed(isPressed);
        presses += Number(button.takePress());
        await clock.advance(ms);
        presses += Number(button.takePress());
      };
      const edge = async (isPressed, bounces, ms) => {
        for (const bounce of bounces)
          for (const level of [isPressed, !isPressed]) await set(level, bounce);
        await set(isPressed, ms);
      };
      for (const { down, up, heldMs, restMs } of pushes) {
        await edge(true, down, heldMs);
        await edge(false, up, restMs);
      }
      expect(presses).toBe(pushes.length);
      expect(button.isPressed).toBe(false);
    }),
  );
});

/** A list of `[isPressed, ms]` that lasts for `ms`. The line changes after each gap in turn. */
function chatter(isPressed, ms, gaps = [3]) {
  const levels = [];
  for (let at = 0; at < ms; at += levels.at(-1)[1]) {
    const gap = Math.min(gaps[levels.length % gaps.length], ms - at);
    levels.push([levels.length % 2 === 0 ? isPressed : !isPressed, gap]);
  }
  return levels;
}

/** Plays a list of `[isPressed, ms]`, and returns the time of each press. */
async function pressTimes(levels) {
  const { clock, pin, button } = wired();
  const times = [];
  for (const [isPressed, ms] of [...levels, [false, 100]]) {
    pin.setPressed(isPressed);
    if (button.takePress()) times.push(clock.now());
    await clock.advance(ms);
    if (button.takePress()) times.push(clock.now());
  }
  expect(button.isPressed).toBe(false);
  return times;
}

test('a worn button gives one press at once, with up to 50 ms of chatter on either edge', async () => {
  const ms = fc.constantFrom(0, 30, 40, 50);
  const gaps = fc.array(fc.integer({ min: 1, max: 18 }), { minLength: 1, maxLength: 6 });
  const heldMs = fc.integer({ min: 20, max: 200 });
  await fc.assert(
    fc.asyncProperty(ms, ms, gaps, heldMs, async (downMs, upMs, gaps, heldMs) => {
      const push = [...chatter(true, downMs, gaps), [true, heldMs], ...chatter(false, upMs, gaps)];
      const secondAt = downMs + heldMs + upMs + 25;
      expect(await pressTimes([...push, [false, 25], ...push])).toEqual([0, secondAt]);
    }),
  );
});

test('a second tap counts even if it begins just after the chatter of the first', async () => {
  const push = [...chatter(true, 30), [true, 40], ...chatter(false, 50)];
  expect(await pressTimes([...push, [false, 10], ...push])).toHaveLength(2);
});

test('two taps of 10 ms both count, with no lag', async () => {
  const tap = [
    [true, 10],
    [false, 30],
  ];
  expect(await pressTimes([...tap, ...tap])).toEqual([0, 40]);
});

test('a bad contact while the button is held is not a new press', async () => {
  expect(await pressTimes([[true, 100], ...chatter(false, 6), [true, 100]])).toEqual([0]);
});

test('a release is seen at its first edge', async () => {
  const { clock, pin, button } = wired();
  pin.setPressed(true);
  await clock.advance(100);
  pin.setPressed(false);
  expect(button.isPressed).toBe(false);
});

describe('with onoff, which reads the level only when its callback runs', () => {
  function lateWired() {
    const clock = new VirtualClock();
    const line = { isHigh: true, read: () => line.isHigh };
    line.watch = (listener) => (line.reportEdge = () => listener(line.isHigh));
    return { clock, line, button: new Button(line, clock) };
  }

  test('edges that all report the same level still count as chatter', async () => {
    const { clock, line, button } = lateWired();
    let presses = 0;
    for (const isHigh of [false, true, true, true, true, true, true, true, false]) {
      line.isHigh = isHigh;
      line.reportEdge();
      await clock.advance(5);
      presses += Number(button.takePress());
    }
    await clock.advance(100);
    expect(presses + Number(button.takePress())).toBe(1);
    expect(button.isPressed).toBe(true);
  });

  test('chatter that a busy thread sees late is not a new press', async () => {
    const { clock, line, button } = lateWired();
    for (const isHigh of [false, true]) {
      line.isHigh = isHigh;
      line.reportEdge();
    }
    button.takePress();
    clock.spend(30);
    line.isHigh = false;
    line.reportEdge();
    await clock.advance(100);
    expect(button.takePress()).toBe(false);
  });

  test('poll() sees each tap while the thread is blocked, and counts it once', async () => {
    const { clock, line, button } = lateWired();
    const tap = [...chatter(true, 30, [4]), [true, 12], [false, 100]];
    let presses = 0;
    for (const [isPressed, ms] of [...tap, [true, 12], [false, 40], ...tap]) {
      line.isHigh = !isPressed;
      for (let spent = 0; spent < ms; spent += 4) {
        clock.spend(4);
        button.poll();
        presses += Number(button.takePress());
      }
    }
    expect(presses).toBe(3);
    line.reportEdge();
    await clock.advance(100);
    expect(button.takePress()).toBe(false);
    expect(button.isPressed).toBe(false);
  });
});

test('a button held at start is ignored until it is released', async () => {
  const { clock, pin, button } = wired({ isHeld: true });
  await clock.advance(100);
  expect(button.isPressed).toBe(false);
  expect(button.takePress()).toBe(false);
  pin.setPressed(false);
  await clock.advance(100);
  pin.setPressed(true);
  expect(button.isPressed).toBe(true);
  expect(button.takePress()).toBe(true);
});

test('once closed, it leaves the pin alone', async () => {
  const { clock, pin, button } = wired();
  pin.setPressed(true);
  button.close();
  const read = jest.spyOn(pin, 'read');
  await clock.advance(100);
  button.poll();
  expect(read).not.toHaveBeenCalled();
});
