import type { Rect } from '../graphics/geometry';

/** What the parts of a window cost, in any one unit. */
export interface Prices {
  /** Naming the window's columns, or its top row. Free when they are those of the last window. */
  address: number;
  /** Starting to fill it. */
  start: number;
  pixel: number;
  /** Pixels go in chunks of this many, and each chunk after the first costs `chunk`. */
  chunkPixels: number;
  chunk: number;
}

// Each rectangle is compared with this many others at most, which keeps planning linear.
const NEIGHBOURS = 24;

/** Chooses the windows that cover some rectangles at the least cost, and their order. */
export class Planner {
  /** The last window sent, whose address the panel still has. */
  private last: Rect = { x: 0, y: 0, width: 0, height: 0 };

  constructor(private readonly prices: Prices) {}

  /** Reuses the array and the rectangles in it. */
  plan(rects: Rect[]): Rect[] {
    if (rects.length === 0) return rects;
    const box = { ...rects[0] };
    for (const rect of rects) absorb(box, rect);

    this.merge(rects);
    const cost = this.order(rects);
    const windows = this.stretch(box, this.last) <= cost ? [box] : rects;
    this.last = windows[windows.length - 1];
    return windows;
  }

  /** Joins rectangles wherever one window costs less than two. */
  private merge(rects: Rect[]): void {
    let kept = 0;
    for (const rect of rects) {
      for (let index; (index = this.bestPartner(rect, rects, kept)) >= 0; kept--) {
        absorb(rect, rects[index]);
        rects.copyWithin(index, index + 1, kept);
      }
      rects[kept++] = rect;
    }
    rects.length = kept;
  }

  private bestPartner(rect: Rect, rects: Rect[], count: number): number {
    const { address, start, pixel } = this.prices;
    let best = -1;
    let bestSaving = 0;
    for (let index = Math.max(count - NEIGHBOURS, 0); index < count; index++) {
      const other = rects[index];
      const sharesColumns = rect.x === other.x && rect.width === other.width;
      const addresses = (sharesColumns ? 0 : 1) + (rect.y === other.y ? 0 : 1);
      const wasted =
        joinedArea(rect, other) - rect.width * rect.height - other.width * other.height;
      const saving = start + addresses * address - wasted * pixel;
      if (saving > bestSaving) {
        best = index;
        bestSaving = saving;
      }
    }
    return best;
  }

  /** Puts next, each time, the window that gains most from the one before. Returns the total cost. */
  private order(rects: Rect[]): number {
    let cost = 0;
    let last = this.last;
    for (let next = 0; next < rects.length; next++) {
      let best = next;
      for (let index = next + 1; index < Math.min(next + NEIGHBOURS, rects.length); index++) {
        if (this.saving(rects[index], last) > this.saving(rects[best], last)) best = index;
      }
      const chosen = rects[best];
      rects.copyWithin(next + 1, next, best);
      cost += this.stretch(chosen, last);
      last = rects[next] = chosen;
    }
    return cost;
  }

  /** Grows the window to the last one's address where that is cheaper. Returns its cost. */
  private stretch(window: Rect, last: Rect): number {
    const { address, start, pixel, chunk, chunkPixels } = this.prices;
    let addresses = 2;
    if (this.columnsSaving(window, last) > 0) {
      window.x = last.x;
      window.width = last.width;
      addresses--;
    }
    if (this.topSaving(window, last) > 0) {
      window.height += window.y - last.y;
      window.y = last.y;
      addresses--;
    }
    const area = window.width * window.height;
    return (
      addresses * address + start + area * pixel + Math.floor((area - 1) / chunkPixels) * chunk
    );
  }

  private saving(window: Rect, last: Rect): number {
    return this.columnsSaving(window, last) + this.topSaving(window, last);
  }

  private columnsSaving(window: Rect, last: Rect): number {
    const isWithin = window.x >= last.x && window.x + window.width <= last.x + last.width;
    return isWithin ? this.addressSaving((last.width - window.width) * window.height) : 0;
  }

  private topSaving(window: Rect, last: Rect): number {
    return window.y >= last.y ? this.addressSaving((window.y - last.y) * window.width) : 0;
  }

  private addressSaving(extraPixels: number): number {
    return Math.max(this.prices.address - extraPixels * this.prices.pixel, 0);
  }
}

function joinedArea(a: Rect, b: Rect): number {
  const width = Math.max(a.x + a.width, b.x + b.width) - Math.min(a.x, b.x);
  return width * (Math.max(a.y + a.height, b.y + b.height) - Math.min(a.y, b.y));
}

/** Grows `rect` to cover `other` too. */
function absorb(rect: Rect, other: Rect): void {
  const right = Math.max(rect.x + rect.width, other.x + other.width);
  const bottom = Math.max(rect.y + rect.height, other.y + other.height);
  rect.x = Math.min(rect.x, other.x);
  rect.y = Math.min(rect.y, other.y);
  rect.width = right - rect.x;
  rect.height = bottom - rect.y;
}
