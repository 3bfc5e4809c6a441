import {
  AT_REST,
  type Axis,
  meanOf,
  NOMINAL_TRAVEL,
  spreadOf,
  type Travel,
} from '../../../drivers/axis';
import type { Joystick } from '../../../drivers/joystick';
import { clamp } from '../../graphics/geometry';
import { steps } from '../../engine/time';
import type { Canvas } from '../../graphics/canvas';
import type { Gestures } from '../../input/gestures';
import type { Scene, Services } from './scene';
import { type Block, lines, page, PALETTE, spread } from '../widgets/theme';
import { WORDS } from './words';

/** Long enough to read "Let go", and do so. */
const REST_STEPS = steps(1500);
/** An end nearer the centre than this has not been reached yet. */
const LEAST_TRAVEL_VOLTS = 0.5;
const PAD = { size: 96, edge: 6, dot: 6 };

/** Measures one axis: first where it rests, then how far it goes. */
class Gauge {
  travel?: Travel;
  private readonly readings: number[] = [];

  constructor(readonly axis: Axis) {}

  /** Whether it has stayed still for long enough. */
  settle(): boolean {
    const { readings } = this;
    readings.push(this.axis.volts);
    if (spreadOf(readings) > AT_REST.spreadVolts) readings.length = 0;
    if (readings.length > REST_STEPS) readings.shift();
    return readings.length === REST_STEPS;
  }

  takeCentre(): void {
    const centre = meanOf(this.readings);
    this.travel = { min: centre, centre, max: centre };
  }

  stretch(travel: Travel): void {
    travel.min = Math.min(travel.min, this.axis.volts);
    travel.max = Math.max(travel.max, this.axis.volts);
  }

  /** `side` is −1 for left or up, and +1 for right or down. */
  hasReached(side: number): boolean {
    if (!this.travel) return false;
    const end = side > 0 === this.axis.invert ? this.travel.min : this.travel.max;
    return Math.abs(end - this.travel.centre) >= LEAST_TRAVEL_VOLTS;
  }

  /** From −1 to +1, whatever the calibration in force. */
  get lean(): number {
    const share =
      (this.axis.volts - (this.travel ?? NOMINAL_TRAVEL).centre) / NOMINAL_TRAVEL.centre;
    return clamp(this.axis.invert ? -share : share, -1, 1);
  }
}

export class CalibrationScreen implements Scene {
  readonly inputMode = 'stick';
  private readonly gauges: [Gauge, Gauge];

  constructor(
    private readonly shell: Services,
    private readonly stick: Joystick,
    private readonly leave: () => void,
  ) {
    this.gauges = [new Gauge(stick.x), new Gauge(stick.y)];
  }

  private get isComplete(): boolean {
    return this.gauges.every((gauge) => gauge.hasReached(-1) && gauge.hasReached(1));
  }

  update(gestures: Gestures): void {
    if (!this.stick.fault) this.measure();
    if (gestures.confirms && this.isComplete) this.save();
    if (gestures.confirms || gestures.goesBack) this.leave();
  }

  draw(canvas: Canvas): void {
    const area = page(canvas, WORDS.calibrate, this.isComplete ? WORDS.saveHint : WORDS.cancelHint);
    spread(area, [
      lines(canvas, this.gauges[0].travel ? WORDS.pushToEnds : WORDS.letGo),
      this.pad(canvas),
    ]);
  }

  private measure(): void {
    const { gauges } = this;
    if (gauges[0].travel) {
      for (const gauge of gauges) gauge.stretch(gauge.travel!);
    } else if (gauges.map((gauge) => gauge.settle()).every(Boolean)) {
      for (const gauge of gauges) gauge.takeCentre();
      this.shell.tick();
    }
  }

  private save(): void {
    const calibration = Object.fromEntries(
      this.gauges.map(({ axis, travel }) => [axis.channel, travel!]),
    );
    this.stick.calibrate(calibration);
    this.shell.platform.saves.change({ calibration });
    this.shell.notify(WORDS.calibrated);
  }

  /** A square whose sides light up as the stick reaches them. */
  private pad(canvas: Canvas): Block {
    const { size, edge, dot } = PAD;
    const [across, down] = this.gauges;
    const x = (canvas.width - size) / 2;
    const reach = size / 2 - edge - dot;
    return {
      height: size,
      draw(y) {
        canvas.fillRect(x + edge, y + edge, size - 2 * edge, size - 2 * edge, PALETTE.panel);
        for (const side of [-1, 1]) {
          const offset = side < 0 ? 0 : size - edge;
          const lit = (gauge: Gauge): number =>
            gauge.hasReached(side) ? PALETTE.good : PALETTE.line;
          canvas.fillRect(x + offset, y + edge, edge, size - 2 * edge, lit(across));
          canvas.fillRect(x + edge, y + offset, size - 2 * edge, edge, lit(down));
        }
        canvas.fillCircle(
          x + size / 2 + across.lean * reach,
          y + size / 2 + down.lean * reach,
          dot,
          PALETTE.accent,
        );
      },
    };
  }
}
