// Says what each numbered button and axis of a Linux joystick device is. The numbers depend on the
// gamepad. But Linux gives them out in the order of the codes that sysfs lists, and those are fixed.
import { existsSync, readFileSync } from 'node:fs';
import type { ButtonName } from '../wiring';

export type AxisRole = 'x' | 'y' | 'padX' | 'padY';

export interface GamepadLayout {
  buttons: (ButtonName | undefined)[];
  axes: (AxisRole | undefined)[];
}

// The codes are from linux/input-event-codes.h.
const BTN_JOYSTICK = 0x120;
const BTN_GAMEPAD = 0x130;
const BUTTONS: Partial<Record<number, ButtonName>> = {
  [BTN_GAMEPAD]: 'click',
  0x131: 'b',
  0x133: 'a',
  0x134: 'a',
  0x136: 'a',
  0x137: 'b',
  0x13a: 'menu',
  0x13b: 'menu',
  0x13c: 'menu',
  0x13d: 'click',
  0x220: 'up',
  0x221: 'down',
  0x222: 'left',
  0x223: 'right',
};
const AXES: Partial<Record<number, AxisRole>> = { 0: 'x', 1: 'y', 0x10: 'padX', 0x11: 'padY' };

/** Cheap gamepads only number their buttons. This order suits them, and an Xbox pad too. */
const USUAL: GamepadLayout = {
  buttons: ['click', 'b', 'a', 'a', 'a', 'b', undefined, 'menu', 'menu', 'menu'],
  axes: ['x', 'y', undefined, undefined, undefined, undefined, 'padX', 'padY'],
};

/** It is `undefined` for a device that is not a gamepad. Some mice and keyboards make one. */
export function layoutOf(device: string): GamepadLayout | undefined {
  const folder = `/sys/class/input/${device}/device/capabilities`;
  if (!existsSync(folder)) return USUAL;
  const keys = codesIn(`${folder}/key`).filter((code) => code >= BTN_JOYSTICK);
  const axes = codesIn(`${folder}/abs`).map((code) => AXES[code]);
  if (keys.includes(BTN_GAMEPAD)) return { axes, buttons: keys.map((code) => BUTTONS[code]) };
  return keys[0] < BTN_GAMEPAD ? { axes, buttons: USUAL.buttons } : undefined;
}

/** The file is a row of bits, written as hex words with the highest first. A word is a C `long`. */
function codesIn(file: string): number[] {
  const wordBits = process.arch.endsWith('64') ? 64 : 32;
  const words = readFileSync(file, 'utf8').trim().split(' ').reverse();
  return words.flatMap((word, index) =>
    [...BigInt(`0x${word}`).toString(2)]
      .reverse()
      .flatMap((digit, bit) => (digit === '1' ? [index * wordBits + bit] : [])),
  );
}
