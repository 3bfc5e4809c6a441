import { MODEL } from '../../drivers/bus-cost';
import { messageOf } from '../../drivers/fault';
import type { Clock, SpiBus } from '../../drivers/ports';
import { chunkBytes, type St7789 } from '../../drivers/st7789';
import { Canvas } from '../graphics/canvas';
import { Mirror } from './mirror';
import type { Prices } from './planner';

// The glass refreshes 60 times a second, so a frame hard on the heels of another is wasted.
const REST_MS = 4;
const RETRY_MS = 250;

/** In microseconds. A command and its data take two calls and two writes to D/C. */
export function st7789Prices(spi: SpiBus, callUs = MODEL.callUs): Prices {
  const byteUs = 8e6 / spi.speedHz;
  const commandUs = 2 * (callUs + MODEL.pinUs) + byteUs;
  return {
    address: commandUs + 4 * byteUs,
    start: commandUs,
    pixel: 2 * byteUs,
    chunkPixels: chunkBytes(spi) / 2,
    chunk: callUs,
  };
}

/** Keeps the panel showing the canvas, through sleep and bus errors. */
export class Display {
  readonly canvas: Canvas;
  private readonly mirror: Mirror;
  private state: 'dark' | 'lit' | 'failed' = 'dark';
  private work?: Promise<void>;
  private restUntil = 0;
  private readonly finishWork = (): void => void (this.work = undefined);

  /** The panel has been reset already. */
  constructor(
    private readonly panel: St7789,
    prices: Prices,
    private readonly clock: Clock,
    private readonly log: (line: string) => void,
  ) {
    this.canvas = new Canvas(panel);
    this.mirror = new Mirror(this.canvas, prices);
  }

  get isLit(): boolean {
    return this.state === 'lit';
  }

  /** Frames never queue: while this is false, do not draw. */
  get isReady(): boolean {
    return !this.work && this.clock.now() >= this.restUntil;
  }

  /** Sends what has changed on the canvas, lighting the panel if it is dark. It never rejects. */
  present(): Promise<void> {
    return (this.work ??= this.send().then(this.finishWork));
  }

  /** Darkens the panel, once any frame on its way has arrived. */
  async sleep(): Promise<void> {
    while (this.work) await this.work;
    if (this.state === 'lit') this.state = 'dark';
    this.work = this.panel
      .sleep()
      .catch((error) => this.fail(error))
      .then(this.finishWork);
    await this.work;
  }

  /** After this, the next frame starts with a reset and repaints everything. */
  fail(error: unknown): void {
    if (this.state !== 'failed') this.log(messageOf(error));
    this.state = 'failed';
    this.restUntil = this.clock.now() + RETRY_MS;
    this.mirror.forget();
  }

  private async send(): Promise<void> {
    const { panel, mirror } = this;
    try {
      if (this.state === 'failed') await panel.reset();
      if (this.state !== 'lit') await panel.wake();
      const windows = mirror.update();
      await panel.write(mirror.pixels, windows);
      if (this.state !== 'lit') panel.show();
      if (this.state === 'failed') this.log('Screen: working again.');
      if (windows.length > 0) this.restUntil = this.clock.now() + REST_MS;
      this.state = 'lit';
    } catch (error) {
      this.fail(error);
    }
  }
}
