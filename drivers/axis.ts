import { NoiseFilter } from './noise-filter';
import { NOMINAL_TRAVEL, type Travel } from './stick-volts';
import { TravelFinder } from './travel-finder';

/** The position ignores changes smaller than this. It is two pixels of a 240-pixel screen. */
const STEADY_WITHIN = 0.015;

export const DEFAULT_DEAD_ZONE = 0.15;

/** The tilt of a stick at that position. It is 0 inside the dead zone, and rises from its edge. */
export function tiltAt(position: number, deadZone = DEFAULT_DEAD_ZONE): number {
  const beyond = Math.max(Math.abs(position) - deadZone, 0);
  return rounded((Math.sign(position) * beyond) / (1 - deadZone));
}

/** Turns one potentiometer's volts into a tilt and a position, each from −1 to +1. */
export class Axis {
  /** The last reading, with its noise. */
  volts = NOMINAL_TRAVEL.centre;
  tilt = 0;
  position = 0;
  readonly filter = new NoiseFilter();
  private readonly finder = new TravelFinder();
  private calibration?: Travel;

  constructor(
    readonly channel: number,
    readonly invert: boolean,
    private readonly deadZone: number,
  ) {}

  /** The volts at rest, as far as they are known. */
  get centre(): number {
    return (this.calibration ?? this.finder).centre;
  }

  calibrate(travel: Travel): void {
    this.calibration = travel;
  }

  /** An ideal stick has no noise, and its travel is known. */
  update(volts: number, isIdeal = false): void {
    const { filter, finder } = this;
    this.volts = volts;
    filter.update(volts);
    const travel = this.calibration ?? (isIdeal ? NOMINAL_TRAVEL : finder);
    if (travel === finder) finder.update(volts, filter);

    const offset = (isIdeal ? volts : filter.volts) - travel.centre;
    const reach = offset < 0 ? travel.centre - travel.min : travel.max - travel.centre;
    const sign = offset < 0 === this.invert ? 1 : -1;
    const exact = sign * Math.min(Math.abs(offset) / reach, 1);
    this.tilt = tiltAt(exact, this.deadZone);
    const position = rounded(exact);
    const hasMoved = Math.abs(position - this.position) > STEADY_WITHIN;
    if (hasMoved || Math.abs(position) === 1) this.position = position;
  }

  release(): void {
    this.tilt = this.position = 0;
  }

  /** Forgets how far the stick has been pushed. A calibration is kept. */
  forgetEnds(): void {
    this.finder.forgetEnds();
  }
}

/** Rounds to a thousandth, which keeps recordings short. The result is never −0. */
function rounded(value: number): number {
  return Math.round(value * 1000) / 1000 || 0;
}
