import { NOMINAL_TRAVEL } from '../axis';
import { Fault } from '../fault';
import type { AnalogInput, Clock, InputPin, OutputPin, ToneOutput } from '../ports';

// Two I2C transfers at 400 kHz around a 2 ms timer.
const READ_MS = 2.5;

export class VirtualOutput implements OutputPin {
  constructor(
    public isHigh: boolean,
    private readonly onWrite?: (high: boolean) => void,
  ) {}

  write(high: boolean): void {
    this.onWrite?.(high);
    this.isHigh = high;
  }

  close(): void {}
}

/** A pulled-up line with a button to ground. */
export class VirtualInput implements InputPin {
  private isHigh = true;
  private listener?: (high: boolean) => void;

  setPressed(isPressed: boolean): void {
    if (this.isHigh === !isPressed) return;
    this.isHigh = !isPressed;
    this.listener?.(this.isHigh);
  }

  read(): boolean {
    return this.isHigh;
  }

  watch(listener: (high: boolean) => void): void {
    this.listener = listener;
  }

  close(): void {
    this.listener = undefined;
  }
}

export class VirtualAnalog implements AnalogInput {
  readonly volts: number[] = new Array(4).fill(NOMINAL_TRAVEL.centre);
  isPluggedIn = true;
  reads = 0;

  constructor(private readonly clock: Clock) {}

  async read(channel: number): Promise<number> {
    this.reads++;
    const volts = this.volts[channel];
    await this.clock.sleep(READ_MS);
    if (!this.isPluggedIn) throw new Fault('Stick', 'the virtual ADC is unplugged.', 'Plug it in.');
    return volts;
  }

  close(): void {}
}

export class VirtualTone implements ToneOutput {
  onPlay?: (hz: number) => void;

  play(hz: number): void {
    this.onPlay?.(hz);
  }

  close(): void {}
}
