import { type Input, repeatKey, steps } from 'pipocket';
import { push } from '../common/stick';
import type { OrderKeys, Order } from './state';

/** A and B count as pressed together if there are at most this many steps between them. */
const TOGETHER = steps(80);
const STICK_PACE = { first: steps(300), next: steps(160) };

export function newOrderKeys(): OrderKeys {
  return { stick: { direction: 0, wait: 0 }, pending: null, pendingFor: 0 };
}

export function readOrder(keys: OrderKeys, input: Input): Order {
  const fromButtons = readButtons(keys, input);
  const direction = repeatKey(keys.stick, push(input.tilt, 'x'), STICK_PACE);
  if (input.click.pressed) return 'fire';
  if (direction !== 0) return direction < 0 ? 'left' : 'right';
  return fromButtons;
}

function readButtons(keys: OrderKeys, { a, b }: Input): Order {
  const { pending } = keys;
  const left = a.pressed || pending === 'left';
  const right = b.pressed || pending === 'right';
  if (left && right) {
    keys.pending = null;
    return 'fire';
  }
  if (a.pressed || b.pressed) {
    keys.pending = left ? 'left' : 'right';
    keys.pendingFor = 0;
    return pending;
  }
  if (++keys.pendingFor < TOGETHER) return null;
  keys.pending = null;
  return pending;
}
