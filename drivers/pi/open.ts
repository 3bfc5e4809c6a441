import { systemClock } from '../clock';
import type { Closable } from '../ports';
import type { ButtonName, ControlPorts, Hardware, ScreenPorts, Wiring } from '../wiring';
import { openAdc } from './adc';
import { ignoreErrors } from './faults';
import { findGpioChip, openInput, openOutput } from './gpio';
import { lockDevice } from './lock';
import type { DeviceWait } from './device-wait';
import { openPwm } from './pwm';
import { findSpi, openSpi } from './spi';

/** Opens a Wiring on a real Pi, one part at a time, and closes whatever it has opened. */
export class PiHardware implements Hardware, Closable {
  private readonly opened: Closable[] = [];

  constructor(
    private readonly wiring: Wiring,
    private readonly deviceWait: DeviceWait,
  ) {}

  /** This also takes the lock, so call it before opening the other parts. */
  async openScreen(): Promise<ScreenPorts> {
    const { screen } = this.wiring;
    // On a machine that is not a Pi, this fails at once. Waiting for SPI would take 10 s.
    findGpioChip();
    this.keep(await lockDevice(await findSpi(screen.chipSelect, this.deviceWait)));
    const ports = {
      clock: systemClock,
      spi: this.keep(await openSpi(screen, this.deviceWait)),
    } as ScreenPorts;
    await allOf(
      (['dc', 'reset', 'backlight'] as const).map(async (name) => {
        const bcm = screen[name];
        if (bcm !== undefined)
          ports[name] = this.keep(await openOutput(bcm, name === 'reset', this.deviceWait));
      }),
    );
    // A pin keeps its level after the process ends, even after a crash.
    this.keep({ close: () => ignoreErrors(() => ports.backlight?.write(false)) });
    return ports;
  }

  async openControls(): Promise<ControlPorts> {
    const { stick, piezo } = this.wiring;
    const buttons: ControlPorts['buttons'] = {};
    await allOf(
      Object.entries(this.wiring.buttons).map(async ([name, bcm]) => {
        buttons[name as ButtonName] = this.keep(await openInput(bcm, this.deviceWait));
      }),
    );
    return {
      clock: systemClock,
      buttons,
      analog: stick && this.keep(openAdc(stick.address)),
      tone: piezo === undefined ? undefined : this.keep(openPwm(piezo)),
    };
  }

  close(): void {
    for (const part of this.opened.splice(0).reverse()) part.close();
  }

  private keep<Part extends Closable>(part: Part): Part {
    this.opened.push(part);
    return part;
  }
}

/** The lines open at the same time. An error waits for all of them, so that `close` finds every line. */
async function allOf(openings: Promise<void>[]): Promise<void> {
  await Promise.allSettled(openings);
  await Promise.all(openings);
}
