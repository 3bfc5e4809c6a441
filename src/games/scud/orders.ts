import { type Input, steps } from 'pipocket';
import { push, repeat } from '../common/stick';
import type { Controls, Order } from './state';

/** A and B within this many steps of each other are pressed together. */
const TOGETHER = steps(80);
const STICK_PACE = { first: steps(300), next: steps(160) };

export function newControls(): Controls {
  return { stick: { direction: 0, wait: 0 }, pending: null, pendingFor: 0 };
}

export function readOrder(controls: Controls, input: Input): Order {
  const fromButtons = readButtons(controls, input);
  const direction = repeat(controls.stick, push(input.tilt, 'x'), STICK_PACE);
  if (input.click.pressed) return 'fire';
  if (direction !== 0) return direction < 0 ? 'left' : 'right';
  return fromButtons;
}

function readButtons(controls: Controls, { a, b }: Input): Order {
  const { pending } = controls;
  const left = a.pressed || pending === 'left';
  const right = b.pressed || pending === 'right';
  if (left && right) {
    controls.pending = null;
    return 'fire';
  }
  if (a.pressed || b.pressed) {
    controls.pending = left ? 'left' : 'right';
    controls.pendingFor = 0;
    return pending;
  }
  if (++controls.pendingFor < TOGETHER) return null;
  controls.pending = null;
  return pending;
}
