/** The volts at an axis's two ends and at rest. */
export interface Travel {
  min: number;
  centre: number;
  max: number;
}

export const NOMINAL_TRAVEL: Travel = { min: 0, centre: 1.65, max: 3.3 };

/** Readings further than this from the middle, or spread wider than this, are a hand or a fault. */
export const AT_REST = { readings: 16, offCentreVolts: 0.35, spreadVolts: 0.1 };

// About two pixels of a 240-pixel screen, and more than a potentiometer's noise.
const STEADY_WITHIN = 0.015;

export const DEFAULT_DEAD_ZONE = 0.15;

/** The tilt of a stick at that position. It is 0 inside the dead zone, and rises from its edge. */
export function tiltAt(position: number, deadZone = DEFAULT_DEAD_ZONE): number {
  const beyond = Math.max(Math.abs(position) - deadZone, 0);
  return rounded((Math.sign(position) * beyond) / (1 - deadZone));
}

export function meanOf(readings: readonly number[]): number {
  return readings.reduce((sum, volts) => sum + volts) / readings.length;
}

export function spreadOf(readings: readonly number[]): number {
  return Math.max(...readings) - Math.min(...readings);
}

export function offCentre(volts: number): number {
  return Math.abs(volts - NOMINAL_TRAVEL.centre);
}

/** The mean of the readings, if they are those of an axis that nobody is touching. */
function restingVolts(readings: readonly number[]): number | undefined {
  const mean = meanOf(readings);
  const isSteady = spreadOf(readings) <= AT_REST.spreadVolts;
  const isCentral = offCentre(mean) <= AT_REST.offCentreVolts;
  return isSteady && isCentral ? mean : undefined;
}

interface Search {
  readings: number[];
  /** The volts at the first rest. */
  first?: number;
  hasMoved: boolean;
}

/** Turns one potentiometer's volts into a tilt and a position, each from −1 to +1. */
export class Axis {
  volts = NOMINAL_TRAVEL.centre;
  tilt = 0;
  position = 0;
  private travel = NOMINAL_TRAVEL;
  /** Goes on until the centre is known. */
  private search?: Search = { readings: [], hasMoved: false };

  constructor(
    readonly channel: number,
    readonly invert: boolean,
    private readonly deadZone: number,
  ) {}

  calibrate(travel: Travel): void {
    this.travel = travel;
    this.search = undefined;
  }

  update(volts: number): void {
    this.volts = volts;
    if (this.search) this.seekCentre(this.search);
    const { min, centre, max } = this.travel;
    const share = Math.min(
      Math.abs(volts - centre) / (volts < centre ? centre - min : max - centre),
      1,
    );
    const sign = volts < centre === this.invert ? 1 : -1;
    this.tilt = tiltAt(sign * share, this.deadZone);
    const position = rounded(sign * share);
    const hasMoved = Math.abs(position - this.position) > STEADY_WITHIN;
    if (hasMoved || Math.abs(position) === 1) this.position = position;
  }

  release(): void {
    this.tilt = this.position = 0;
  }

  /**
   * A thumb resting lightly on the stick looks just like a stick that rests off centre. So the first
   * rest only serves until the stick has moved and rested again; the more central of the two stays.
   */
  private seekCentre(search: Search): void {
    const { first, readings } = search;
    search.hasMoved ||= first !== undefined && Math.abs(this.volts - first) > AT_REST.spreadVolts;
    if (readings.push(this.volts) < AT_REST.readings) return;
    const rest = restingVolts(readings.splice(0));
    if (rest === undefined) return;
    if (first === undefined) {
      search.first = rest;
      this.travel = { ...NOMINAL_TRAVEL, centre: rest };
    } else if (search.hasMoved) {
      this.calibrate({
        ...NOMINAL_TRAVEL,
        centre: offCentre(rest) < offCentre(first) ? rest : first,
      });
    }
  }
}

/** To a thousandth, which keeps recordings short, and never −0. */
function rounded(value: number): number {
  return Math.round(value * 1000) / 1000 || 0;
}
