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
  expect([button.isPressed, button.takePress(), button.takePress()]).toEqual([false, true, false]);
});

test('one press a push, through up to 5 ms of chatter on both edges', async () => {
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
      expect([presses, button.isPressed]).toEqual([pushes.length, false]);
    }),
  );
});

test('a button held at start is ignored until it is released', async () => {
  const { clock, pin, button } = wired({ isHeld: true });
  await clock.advance(100);
  expect([button.isPressed, button.takePress()]).toEqual([false, false]);
  pin.setPressed(false);
  await clock.advance(100);
  pin.setPressed(true);
  expect([button.isPressed, button.takePress()]).toEqual([true, true]);
});

test('once closed, it leaves the pin alone', async () => {
  const { clock, pin, button } = wired();
  pin.setPressed(true);
  button.close();
  const read = jest.spyOn(pin, 'read');
  await clock.advance(100);
  expect(read).not.toHaveBeenCalled();
});
