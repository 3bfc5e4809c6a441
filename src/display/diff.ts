import type { Canvas } from '../graphics/canvas';

const BAND_ROWS = 8;
// Unchanged pixels between two changed ones cost less to send than to keep track of.
const BRIDGED_GAP = 8;

export interface RunSink {
  /** Runs come top to bottom, then left to right. `right` is one past the last changed pixel. */
  addRun(y: number, left: number, right: number): void;
}

/** Finds where a canvas differs from the copy taken at the last look. */
export class Diff {
  /** The canvas as it was at the last `scan`. */
  readonly copy: Uint16Array;
  private readonly canvasBytes: Buffer;
  private readonly copyBytes: Buffer;

  constructor(private readonly canvas: Canvas) {
    this.copy = new Uint16Array(canvas.pixels.length);
    this.canvasBytes = Buffer.from(canvas.pixels.buffer);
    this.copyBytes = Buffer.from(this.copy.buffer);
  }

  /** Native compares rule out most of the picture, so that few rows are walked in JavaScript. */
  scan(sink: RunSink): void {
    const { height } = this.canvas;
    for (let top = 0; top < height; top += BAND_ROWS) {
      const bottom = Math.min(top + BAND_ROWS, height);
      if (!this.rowsDiffer(top, bottom)) continue;
      for (let y = top; y < bottom; y++) if (this.rowsDiffer(y, y + 1)) this.scanRow(y, sink);
    }
  }

  private rowsDiffer(top: number, bottom: number): boolean {
    const start = top * this.canvas.width * 2;
    const end = bottom * this.canvas.width * 2;
    return this.canvasBytes.compare(this.copyBytes, start, end, start, end) !== 0;
  }

  private scanRow(y: number, sink: RunSink): void {
    const { pixels, width } = this.canvas;
    const { copy } = this;
    const start = y * width;
    let left = -1;
    let right = -1;
    for (let x = 0; x < width; x++) {
      if (pixels[start + x] === copy[start + x]) continue;
      copy[start + x] = pixels[start + x];
      if (left < 0) left = x;
      else if (x - right > BRIDGED_GAP) {
        sink.addRun(y, left, right);
        left = x;
      }
      right = x + 1;
    }
    sink.addRun(y, left, right);
  }
}
