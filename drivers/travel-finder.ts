import type { NoiseFilter } from './noise-filter';
import {
  AT_REST,
  averageOf,
  isStill,
  NOMINAL_TRAVEL,
  offCentre,
  spreadOf,
  type Travel,
} from './stick-volts';

/** Each end starts this far from the centre. Even a stick with a short travel goes further. */
const FIRST_REACH_VOLTS = 0.8;
const PUSHES = { remembered: 20, recent: 3 };
const SAME_PLACE_VOLTS = 0.05;

/** Finds the centre and the two ends of an axis that is not calibrated, while it is being used. */
export class TravelFinder implements Travel {
  private readonly centreFinder = new CentreFinder();
  private low = new EndFinder();
  private high = new EndFinder();

  get centre(): number {
    return this.centreFinder.centre;
  }

  get min(): number {
    return Math.max(this.centre - this.low.reach, NOMINAL_TRAVEL.min);
  }

  get max(): number {
    return Math.min(this.centre + this.high.reach, NOMINAL_TRAVEL.max);
  }

  update(reading: number, filter: NoiseFilter): void {
    this.centreFinder.update(reading);
    this.low.update(this.centre - filter.atMost);
    this.high.update(filter.atLeast - this.centre);
  }

  forgetEnds(): void {
    this.low = new EndFinder();
    this.high = new EndFinder();
  }
}

/**
 * Finds how far one side goes. A loose wire can look just like a push. So a distance that only one
 * push has reached is soon forgotten, and no push is remembered for ever.
 */
class EndFinder {
  /** The distance from the centre to the end, in volts. */
  reach = FIRST_REACH_VOLTS;
  /** How far each earlier push went. The newest comes first. */
  private readonly pushes: number[] = [];
  private thisPush = 0;

  update(distance: number): void {
    this.reach = Math.max(this.reach, distance);
    this.thisPush = Math.max(this.thisPush, distance);
    // The reach shrinks only near the centre, where the change hardly moves a paddle.
    if (this.thisPush > FIRST_REACH_VOLTS && distance < FIRST_REACH_VOLTS / 4) this.endPush();
  }

  private endPush(): void {
    const { pushes } = this;
    if (pushes.unshift(this.thisPush) > PUSHES.remembered) pushes.pop();
    this.thisPush = 0;
    const secondFurthest = [...pushes].sort((a, b) => b - a)[1] ?? 0;
    this.reach = Math.max(secondFurthest, ...pushes.slice(0, PUSHES.recent));
  }
}

/**
 * A thumb that rests lightly on the stick looks just like a stick that rests off centre. But only
 * the spring brings the stick back to the same place. Until that has happened, the centre is the
 * place of rest that is nearest to 1.65 V.
 */
class CentreFinder {
  centre = NOMINAL_TRAVEL.centre;
  private isCertain = false;
  private firstRest?: number;
  /** Where the stick is resting now. It is `undefined` once the stick has left that place. */
  private rest?: number;
  private readonly batch: number[] = [];

  update(reading: number): void {
    if (this.isCertain || this.batch.push(reading) < AT_REST.readings) return;
    const readings = this.batch.splice(0);
    const volts = averageOf(readings);
    const hasStayed =
      this.rest !== undefined &&
      Math.abs(volts - this.rest) <= AT_REST.driftVolts &&
      spreadOf(readings) <= AT_REST.noiseVolts;
    if (hasStayed) return;
    this.rest = undefined;
    if (isStill(readings) && offCentre(volts) <= AT_REST.offCentreVolts) this.restAt(volts);
  }

  private restAt(volts: number): void {
    const { firstRest, centre } = this;
    this.rest = volts;
    this.firstRest ??= volts;
    this.isCertain =
      firstRest !== undefined &&
      [firstRest, centre].some((earlier) => Math.abs(volts - earlier) <= SAME_PLACE_VOLTS);
    if (firstRest === undefined || this.isCertain || offCentre(volts) < offCentre(centre))
      this.centre = volts;
  }
}
