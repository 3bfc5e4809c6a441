import { existsSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { Fault, messageOf } from '../fault';
import { describeLine } from '../header';
import type { ToneOutput } from '../ports';
import { ignoreErrors } from './faults';

const SYSFS = '/sys/class/pwm';

// A chip's number can change, so it is found by its device's address. The first chip is the Pi 5's.
const CHIPS: { device: string; channels: Record<number, number> }[] = [
  { device: '1f00098000.pwm', channels: { 12: 0, 13: 1, 18: 2, 19: 3 } },
  { device: '20c000.pwm', channels: { 12: 0, 13: 1, 18: 0, 19: 1 } },
];

function findChannel(bcm: number): { chip: string; channel: number } {
  for (const entry of existsSync(SYSFS) ? readdirSync(SYSFS) : []) {
    const device = readlinkSync(`${SYSFS}/${entry}/device`);
    const known = CHIPS.find((chip) => device.endsWith(chip.device));
    if (known) return { chip: `${SYSFS}/${entry}`, channel: known.channels[bcm] };
  }
  throw new Error('hardware PWM is off');
}

/** Hardware PWM on line 12, 13, 18 or 19. Opening never fails, but `play` says what is wrong. */
export function openPwm(bcm: number): ToneOutput {
  let folder: string | undefined;
  let release: (() => void) | undefined;
  let isClosed = false;

  function claim(): string {
    const { chip, channel } = findChannel(bcm);
    if (!existsSync(`${chip}/pwm${channel}`)) writeFileSync(`${chip}/export`, String(channel));
    release = () => writeFileSync(`${chip}/unexport`, String(channel));
    return `${chip}/pwm${channel}`;
  }

  function sound(hz: number, gain = 1): void {
    folder ??= claim();
    const set = (name: string, value: number): void =>
      writeFileSync(`${folder}/${name}`, String(value));
    // The duty may never exceed the period, so it is lowered first. A duty of 0 is also silence.
    if (Number(readFileSync(`${folder}/duty_cycle`, 'utf8')) > 0) set('duty_cycle', 0);
    if (hz === 0) return;
    const periodNs = Math.round(1e9 / hz);
    set('period', periodNs);
    // The strength of a pulse wave's own note is the sine of π × its duty.
    set('duty_cycle', Math.round((periodNs * Math.asin(gain)) / Math.PI));
    set('enable', 1);
  }

  // This stops any tone that a crash left playing. It also gives udev time before the first tone.
  ignoreErrors(() => sound(0));

  return {
    play(hz, gain) {
      try {
        if (!isClosed) sound(hz, gain);
      } catch (error) {
        throw new Fault(
          'Sound',
          `the piezo on ${describeLine(bcm)} cannot be driven (${messageOf(error)}).`,
          'Run scripts/install.sh again, which adds its overlay to config.txt, and reboot.',
        );
      }
    },
    close() {
      if (isClosed) return;
      isClosed = true;
      ignoreErrors(() => sound(0));
      ignoreErrors(() => release?.());
    },
  };
}
