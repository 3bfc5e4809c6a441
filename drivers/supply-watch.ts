import type { Axis } from './axis';
import type { Clock } from './ports';
import {
  AT_REST,
  averageOf,
  HIGHEST_VOLTS,
  isStill,
  type SupplyProblem,
  supplyProblemAt,
} from './stick-volts';

/**
 * How long the stick must stay still at the wrong volts. A stick that has rested at its centre was
 * wired correctly then, so the cause is much more likely to be a hand.
 */
const WRONG_FOR_MS = { fromStart: 3000, afterGoodRest: 60_000 };

/** Notices when the stick's power wires are wrong. */
export class SupplyWatch {
  /** It stays until the stick rests at its centre. */
  problem?: SupplyProblem;
  private hasRestedAtCentre = false;
  private readonly batches: number[][] = [[], []];
  /** Where the two axes are, and when they arrived there. */
  private place = { volts: [Infinity, Infinity], since: 0 };

  constructor(
    private readonly axes: readonly [Axis, Axis],
    private readonly clock: Clock,
  ) {}

  /** Call it after each reading of both axes. */
  update(): void {
    const { axes, batches } = this;
    axes.forEach((axis, index) => batches[index].push(axis.volts));
    if (batches[0].length === AT_REST.readings) this.judge(batches.map((each) => each.splice(0)));
  }

  private judge(readings: number[][]): void {
    const now = this.clock.now();
    const volts = readings.map(averageOf);
    const isNear = (others: number[], most: number): boolean =>
      volts.every((each, index) => Math.abs(each - others[index]) <= most);
    if (!isNear(this.place.volts, AT_REST.driftVolts)) this.place = { volts, since: now };

    const problem = supplyProblemAt(volts[0], volts[1]);
    const centres = this.axes.map((axis) => axis.centre);
    if (problem) {
      const waitMs = this.hasRestedAtCentre ? WRONG_FOR_MS.afterGoodRest : WRONG_FOR_MS.fromStart;
      const noHandCanDoThis = Math.max(...volts) > HIGHEST_VOLTS;
      if (noHandCanDoThis || now - this.place.since >= waitMs) this.problem = problem;
    } else if (readings.every(isStill) && isNear(centres, AT_REST.offCentreVolts)) {
      this.hasRestedAtCentre = true;
      this.problem = undefined;
    }
  }
}
