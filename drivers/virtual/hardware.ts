import { type BusCost, MODEL } from '../bus-cost';
import { Fault } from '../fault';
import type { Clock, SpiBus } from '../ports';
import { BUTTON_NAMES, type ButtonName, type Hardware, type Ports, type Wiring } from '../wiring';
import { VirtualPanel } from './panel';
import { VirtualAnalog, VirtualInput, VirtualOutput, VirtualTone } from './parts';

export interface WireOptions {
  cost?: BusCost;
  /** The most bytes in one write. The default is the limit that the installer gives spidev. */
  maxBytes?: number;
}

/** A whole console with no hardware. It has every button, whatever the wiring says. */
export class VirtualHardware implements Hardware, Ports {
  readonly panel: VirtualPanel;
  readonly spi: SpiBus;
  readonly dc: VirtualOutput;
  readonly reset?: VirtualOutput;
  readonly backlight?: VirtualOutput;
  readonly analog?: VirtualAnalog;
  readonly buttons = Object.fromEntries(
    BUTTON_NAMES.map((name) => [name, new VirtualInput()]),
  ) as Record<ButtonName, VirtualInput>;
  readonly tone = new VirtualTone();
  /** Everything that has been sent to the screen, and how long the model says that it took. */
  readonly traffic = { bytes: 0, calls: 0, us: 0 };
  /** It is called after each SPI call, and after each change of the backlight. */
  onActivity?: () => void;
  isSpiBroken = false;
  private isWriting = false;

  /** If the clock has a `spend` method, each write takes as long as it would on a real wire. */
  constructor(
    private readonly wiring: Wiring,
    readonly clock: Clock & { spend?(ms: number): void },
    { cost = { ...MODEL, ...wiring.screen }, maxBytes = 32_768 }: WireOptions = {},
  ) {
    const { screen } = wiring;
    this.panel = new VirtualPanel(screen, clock);
    this.dc = new VirtualOutput(false, () => {
      this.checkIdle();
      this.traffic.us += cost.pinUs;
      clock.spend?.(cost.pinUs / 1000);
    });
    if (screen.reset !== undefined) {
      this.reset = new VirtualOutput(true, (high) => {
        if (high && !this.reset!.isHigh) this.panel.reset();
      });
    }
    if (screen.backlight !== undefined)
      this.backlight = new VirtualOutput(false, () => this.onActivity?.());
    if (wiring.stick) this.analog = new VirtualAnalog(clock);
    const start = (length: number): number => {
      if (length > maxBytes) throw new RangeError(`${length} bytes are too many for one write.`);
      if (this.isSpiBroken) throw new Fault('Screen', 'the virtual bus is broken.', 'Fix it.');
      this.checkIdle();
      const us = cost.callUs + (length * 8e6) / cost.speedHz;
      this.traffic.bytes += length;
      this.traffic.calls++;
      this.traffic.us += us;
      return us / 1000;
    };
    const finish = (bytes: Uint8Array, length: number): void => {
      this.panel.receive(this.dc.isHigh, bytes, length);
      this.onActivity?.();
    };
    const writeAsync = async (bytes: Uint8Array, length: number): Promise<void> => {
      const ms = start(length);
      this.isWriting = true;
      await clock.sleep(ms);
      this.isWriting = false;
      finish(bytes, length);
    };
    this.spi = {
      maxBytes,
      speedHz: screen.speedHz,
      write(bytes, length) {
        const ms = start(length);
        clock.spend?.(ms);
        finish(bytes, length);
      },
      // On a real clock, writes take no time, so there is nothing to wait for.
      writeAsync: clock.spend && writeAsync,
      close() {},
    };
  }

  get isLit(): boolean {
    return this.panel.isOn && (this.backlight?.isHigh ?? true);
  }

  async openScreen(): Promise<Ports> {
    return this;
  }

  async openControls(): Promise<Ports> {
    return this;
  }

  /** Moves the stick as a hand would, from −1 to +1, however its axes are wired. */
  pushStick(x: number, y: number): void {
    const { stick } = this.wiring;
    if (!stick || !this.analog) return;
    for (const [axis, push] of [
      [stick.x, x],
      [stick.y, y],
    ] as const) {
      this.analog.push(axis.channel, axis.invert ? -push : push);
    }
  }

  private checkIdle(): void {
    if (this.isWriting) this.panel.violations.add('the bus was used in the middle of a write');
  }
}
