import { AT_REST, NOMINAL_TRAVEL } from './stick-volts';

/** Noise changes direction at least this often in a batch of readings. A hand is slower. */
const LEAST_ZIGZAGS = 4;
/** A change that is more than this many times the usual zigzag comes from a hand. */
const LARGEST_TO_USUAL = 4;
/** The weight of each new batch in the measured noise, when it has more noise or less. */
const LEARNING = { up: 0.7, down: 0.05 };
/** A reading that is this many times the noise away from the average is a quick movement. */
const JUMP = 1.4;
/** An average that changes by this many times the noise is a slow movement. */
const DRIFT = 0.45;
const MOST_AVERAGED = 16;
/** A spike is shorter than this many readings. */
const SPIKE_READINGS = 4;

/**
 * Removes an axis's noise, without delaying its real movements. It measures how large the noise
 * is. Changes smaller than that are averaged, and larger ones pass at once.
 */
export class NoiseFilter {
  /** After a movement, it is corrected once more. Then it stays the same until the next one. */
  volts = NOMINAL_TRAVEL.centre;
  /** How far one reading can be from the next because of noise alone, in volts. */
  private noise = 0;
  private average = this.volts;
  /** The number of readings since the stick last moved. */
  private count = 0;
  private readonly batch: number[] = [];
  private readonly latest: number[] = new Array(SPIKE_READINGS).fill(this.volts);

  /** The stick is surely at these volts or higher. Neither noise nor a spike can cause that. */
  get atLeast(): number {
    return Math.min(...this.latest) - this.noise * 0.75;
  }

  /** The stick is surely at these volts or lower. */
  get atMost(): number {
    return Math.max(...this.latest) + this.noise * 0.75;
  }

  update(reading: number): void {
    this.latest.shift();
    this.latest.push(reading);
    if (this.batch.push(reading) === AT_REST.readings) this.measureNoise(this.batch.splice(0));

    const isJump = Math.abs(reading - this.average) > this.noise * JUMP;
    this.count = isJump ? 1 : this.count + 1;
    const averaged = Math.min(this.count, MOST_AVERAGED);
    this.average += (reading - this.average) / averaged;

    // An average of n readings still has some noise. It is the readings' noise divided by √n.
    const leftOver = this.noise * Math.max(1 / Math.sqrt(averaged), DRIFT);
    const hasDrifted = Math.abs(this.average - this.volts) > leftOver;
    if (isJump || hasDrifted || this.count === MOST_AVERAGED) this.volts = this.average;
    // After a slow movement, the average needs time to catch up with the stick.
    if (hasDrifted) this.count = Math.min(this.count, MOST_AVERAGED / 4);
  }

  private measureNoise(readings: number[]): void {
    const noise = noiseOf(readings);
    if (noise === undefined) return;
    const share = this.noise === 0 ? 1 : noise > this.noise ? LEARNING.up : LEARNING.down;
    this.noise += (noise - this.noise) * share;
  }
}

/** The largest change that noise made in these readings. A moving hand can make that unknown. */
function noiseOf(readings: number[]): number | undefined {
  const changes = readings
    .slice(1)
    .map((volts, index) => volts - readings[index])
    .filter((change) => change !== 0);
  if (changes.length === 0) return 0;
  // A zigzag is a change up and then down, or down and then up. Its size is the smaller change.
  const zigzags = changes
    .slice(1)
    .flatMap((change, index) =>
      change * changes[index] < 0 ? Math.min(Math.abs(change), Math.abs(changes[index])) : [],
    )
    .sort((a, b) => b - a);
  if (zigzags.length < LEAST_ZIGZAGS) return undefined;
  // A fast hand, or a spike, can make the two largest zigzags.
  const usualZigzag = zigzags[2];
  const limit = Math.min(usualZigzag * LARGEST_TO_USUAL, AT_REST.noiseVolts);
  return Math.max(0, ...changes.map(Math.abs).filter((size) => size <= limit));
}
