import { Axis, type Travel } from './axis';
import type { AnalogInput, Clock } from './ports';
import type { StickOptions } from './wiring';

const RETRY_MS = 250;

/** Measured travel by ADC channel, so that it still holds when axes are swapped or inverted. */
export type Calibration = Partial<Record<number, Travel>>;

/** A two-axis analog stick. Right and down are positive. */
export class Joystick {
  readonly x: Axis;
  readonly y: Axis;
  /** Why the stick reads as centred, for as long as the converter does not answer. */
  fault?: Error;
  private retryAt = 0;

  constructor(
    private readonly analog: AnalogInput,
    private readonly clock: Clock,
    { x, y, deadZone }: StickOptions,
  ) {
    this.x = new Axis(x.channel, x.invert ?? false, deadZone);
    this.y = new Axis(y.channel, y.invert ?? false, deadZone);
  }

  calibrate(calibration: Calibration): void {
    for (const axis of [this.x, this.y]) {
      const travel = calibration[axis.channel];
      if (travel) axis.calibrate(travel);
    }
  }

  /** Reads both axes; it never rejects. X comes last, as most games feel its lag the most. */
  async sample(): Promise<void> {
    if (this.clock.now() < this.retryAt) return;
    try {
      this.y.update(await this.analog.read(this.y.channel));
      this.x.update(await this.analog.read(this.x.channel));
      this.fault = undefined;
    } catch (error) {
      this.fault = error as Error;
      this.retryAt = this.clock.now() + RETRY_MS;
      this.x.release();
      this.y.release();
    }
  }
}
