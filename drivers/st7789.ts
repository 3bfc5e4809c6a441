import type { SpiBus } from './ports';
import type { Glass, ScreenPorts } from './wiring';

export interface Window {
  x: number;
  y: number;
  width: number;
  height: number;
}

const NOP = 0x00;
const SWRESET = 0x01;
const SLPIN = 0x10;
const SLPOUT = 0x11;
const NORON = 0x13;
const INVOFF = 0x20;
const INVON = 0x21;
const DISPOFF = 0x28;
const DISPON = 0x29;
const CASET = 0x2a;
const RASET = 0x2b;
const RAMWR = 0x2c;
const MADCTL = 0x36;
const COLMOD = 0x3a;

const [MY, MX, MV, BGR] = [0x80, 0x40, 0x20, 0x08];
const ORIENTATION = { 0: 0, 90: MX | MV, 180: MX | MY, 270: MY | MV };
const RGB565 = 0x55;
const MEMORY = { width: 240, height: 320 };

// ST7789V datasheet: reset timing, SLPIN and SLPOUT.
const RESET_PULSE_MS = 0.01;
const RESET_RECOVERY_MS = 120;
const SLEEP_SETTLE_MS = 5;
const SLEEP_CHANGE_MS = 120;

// A button's level is only seen between writes, and a 10 ms tap that chatters for half of that is
// steady for just 5. A chunk is 2 ms of wire, which is those 5 on a bus at 40% of its speed.
const CHUNK_MS = 2;
const YIELD_EVERY_MS = 4;

/** The picture's size once the glass is rotated. */
export function pictureSize({ width, height, rotation }: Glass): { width: number; height: number } {
  return ORIENTATION[rotation] & MV ? { width: height, height: width } : { width, height };
}

/** The address of the picture's top left pixel. */
function origin(glass: Glass): { x: number; y: number } {
  const bits = ORIENTATION[glass.rotation];
  const x = bits & MX ? MEMORY.width - glass.width - glass.offsetX : glass.offsetX;
  const y = bits & MY ? MEMORY.height - glass.height - glass.offsetY : glass.offsetY;
  return bits & MV ? { x: y, y: x } : { x, y };
}

/** How many bytes of pixels go in one write. */
export function chunkBytes(spi: Pick<SpiBus, 'maxBytes' | 'speedHz'>): number {
  return Math.min(spi.maxBytes, (spi.speedHz / 8000) * CHUNK_MS) & ~1;
}

/**
 * To start: `reset`, `wake`, `write` a whole frame over the noise in its memory, then `show`.
 * Await each call before making the next. After an error, start again.
 */
export class St7789 {
  readonly width: number;
  readonly height: number;
  private readonly origin: { x: number; y: number };
  private readonly buffer: Buffer;
  private isAwake = false;
  private quietUntil = 0;
  private sleepChangeAt = 0;
  // What the chip already has, so that it need not be sent again.
  private dcLevel?: boolean;
  private left = -1;
  private right = -1;
  private top = -1;

  constructor(
    private readonly ports: ScreenPorts,
    private readonly glass: Glass,
  ) {
    ({ width: this.width, height: this.height } = pictureSize(glass));
    this.origin = origin(glass);
    this.buffer = Buffer.alloc(chunkBytes(ports.spi));
  }

  /** Returns at once: it is `wake` that waits for the chip, so there is time for other work. */
  async reset(): Promise<void> {
    const { clock, reset, backlight } = this.ports;
    backlight?.write(false);
    await this.waitUntil(this.quietUntil);
    this.isAwake = false;
    this.dcLevel = undefined;
    this.left = this.right = this.top = -1;
    // With no chip select, the clock must already be at its idle level when the reset ends.
    this.command(NOP);
    if (reset) {
      reset.write(false);
      await clock.sleep(RESET_PULSE_MS);
      reset.write(true);
    } else {
      this.command(SWRESET);
    }
    this.quietUntil = this.sleepChangeAt = clock.now() + RESET_RECOVERY_MS;
  }

  /** Sets the chip up and takes it out of sleep. The screen stays dark until `show`. */
  async wake(): Promise<void> {
    await this.changeSleep(SLPOUT);
    this.command(COLMOD, RGB565);
    this.command(MADCTL, ORIENTATION[this.glass.rotation] | (this.glass.bgr ? BGR : 0));
    this.command(this.glass.invert ? INVON : INVOFF);
    this.command(NORON);
  }

  show(): void {
    this.command(DISPON);
    this.ports.backlight?.write(true);
  }

  /** Goes dark and saves power. The chip keeps its picture. */
  async sleep(): Promise<void> {
    this.ports.backlight?.write(false);
    if (!this.isAwake) return;
    this.command(DISPOFF);
    await this.changeSleep(SLPIN);
  }

  /** Sends those parts of `frame`, a whole picture in RGB565, which must not change meanwhile. */
  async write(frame: Uint16Array, windows: readonly Window[] = [this.whole()]): Promise<void> {
    const { clock, spi } = this.ports;
    const chunkPixels = this.buffer.length / 2;
    let yieldAt = clock.now() + YIELD_EVERY_MS;
    for (const window of windows) {
      this.open(window);
      const total = window.width * window.height;
      for (let sent = 0; sent < total; sent += chunkPixels) {
        const count = Math.min(chunkPixels, total - sent);
        if (clock.now() + (count * 16_000) / spi.speedHz > yieldAt) {
          await clock.sleep(0);
          yieldAt = clock.now() + YIELD_EVERY_MS;
        }
        this.pack(frame, window, sent, count);
        this.send(true, count * 2);
      }
    }
  }

  private whole(): Window {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  private open({ x, y, width, height }: Window): void {
    if (!(
      x >= 0 &&
      y >= 0 &&
      width > 0 &&
      height > 0 &&
      x + width <= this.width &&
      y + height <= this.height
    )) {
      throw new RangeError(`A window of ${width}×${height} at ${x}, ${y} is not on the screen.`);
    }
    if (x !== this.left || x + width !== this.right) {
      this.address(CASET, this.origin.x + x, width);
      this.left = x;
      this.right = x + width;
    }
    // A window may be left unfilled. Ending every one at the bottom lets more share a RASET.
    if (y !== this.top) {
      this.address(RASET, this.origin.y + y, this.height - y);
      this.top = y;
    }
    this.command(RAMWR);
  }

  /** Puts `count` of the window's pixels in the buffer, from the `first`, high byte first. */
  private pack(frame: Uint16Array, window: Window, first: number, count: number): void {
    const { buffer } = this;
    let column = first % window.width;
    let rowStart = (window.y + Math.floor(first / window.width)) * this.width + window.x;
    for (let at = 0; at < count * 2; at += 2) {
      const colour = frame[rowStart + column];
      buffer[at] = colour >> 8;
      buffer[at + 1] = colour;
      if (++column === window.width) {
        column = 0;
        rowStart += this.width;
      }
    }
  }

  private async changeSleep(code: typeof SLPIN | typeof SLPOUT): Promise<void> {
    const { clock } = this.ports;
    await this.waitUntil(this.sleepChangeAt);
    this.command(code);
    this.isAwake = code === SLPOUT;
    this.sleepChangeAt = clock.now() + SLEEP_CHANGE_MS;
    await clock.sleep(SLEEP_SETTLE_MS);
  }

  private waitUntil(due: number): Promise<void> {
    return this.ports.clock.sleep(due - this.ports.clock.now());
  }

  private address(code: number, start: number, length: number): void {
    this.command(code);
    this.buffer.writeUInt16BE(start, 0);
    this.buffer.writeUInt16BE(start + length - 1, 2);
    this.send(true, 4);
  }

  private command(code: number, parameter?: number): void {
    this.buffer[0] = code;
    this.send(false, 1);
    if (parameter === undefined) return;
    this.buffer[0] = parameter;
    this.send(true, 1);
  }

  private send(isData: boolean, length: number): void {
    if (this.dcLevel !== isData) this.ports.dc.write(isData);
    this.dcLevel = isData;
    this.ports.spi.write(this.buffer, length);
  }
}
