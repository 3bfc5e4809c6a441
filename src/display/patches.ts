import type { Rect } from '../graphics/geometry';
import type { RunSink } from './diff';

interface Patch extends Rect {
  changed: number;
}

/** Gathers runs of changed pixels into rectangles, each holding few pixels that did not change. */
export class Patches implements RunSink {
  private patches: Patch[] = [];
  /** For each column, the patch that last had a run there. */
  private readonly above: (Patch | undefined)[];

  constructor(
    width: number,
    private readonly mostWasted: number,
  ) {
    this.above = new Array(width).fill(undefined);
  }

  addRun(y: number, left: number, right: number): void {
    let patch = this.findPatch(y, left, right);
    if (patch) {
      const end = Math.max(patch.x + patch.width, right);
      patch.x = Math.min(patch.x, left);
      patch.width = end - patch.x;
      patch.height = y + 1 - patch.y;
      patch.changed += right - left;
    } else {
      patch = { x: left, y, width: right - left, height: 1, changed: right - left };
      this.patches.push(patch);
    }
    for (let x = left; x < right; x++) this.above[x] = patch;
  }

  /** The rectangles so far, in the order of their top rows. It then starts afresh. */
  take(): Rect[] {
    const { patches } = this;
    this.patches = [];
    this.above.fill(undefined);
    return patches;
  }

  /** A patch that touches the run, and can take it in without wasting too much. */
  private findPatch(y: number, left: number, right: number): Patch | undefined {
    const end = Math.min(right + 1, this.above.length);
    for (let x = Math.max(left - 1, 0); x < end; x++) {
      const patch = this.above[x];
      if (!patch || patch.y + patch.height < y) continue;
      const width = Math.max(patch.x + patch.width, right) - Math.min(patch.x, left);
      const wasted = width * (y + 1 - patch.y) - patch.changed - (right - left);
      if (wasted <= this.mostWasted) return patch;
    }
    return undefined;
  }
}
