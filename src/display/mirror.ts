import type { Rect } from '../graphics/geometry';
import type { Canvas } from '../graphics/canvas';
import { Diff } from './diff';
import { Patches } from './patches';
import { Planner, type Prices } from './planner';

/** Tracks what a far screen holds, be it the panel or a guest's, and plans how to update it. */
export class Mirror {
  private readonly diff: Diff;
  private readonly patches: Patches;
  private readonly planner: Planner;
  private isKnown = false;

  constructor(
    private readonly canvas: Canvas,
    prices: Prices,
  ) {
    this.diff = new Diff(canvas);
    this.patches = new Patches(canvas.width, (prices.start + prices.address) / prices.pixel);
    this.planner = new Planner(prices);
  }

  /** The picture as of the last `update`. Drawing on the canvas does not disturb it. */
  get pixels(): Uint16Array {
    return this.diff.copy;
  }

  /** The far screen could hold anything, so the next update covers it all. */
  forget(): void {
    this.isKnown = false;
  }

  /** Takes in the canvas, and gives the windows of `pixels` to send. */
  update(): Rect[] {
    if (this.isKnown) {
      this.diff.scan(this.patches);
      return this.planner.plan(this.patches.take());
    }
    const { width, height, pixels } = this.canvas;
    this.isKnown = true;
    this.pixels.set(pixels);
    return this.planner.plan([{ x: 0, y: 0, width, height }]);
  }
}
