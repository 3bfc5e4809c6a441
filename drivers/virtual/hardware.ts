import { type BusCost, MODEL } from '../bus-cost';
import { Fault } from '../fault';
import type { Clock, SpiBus } from '../ports';
import { BUTTON_NAMES, type ButtonName, type Hardware, type Ports, type Wiring } from '../wiring';
import { VirtualPanel } from './panel';
import { VirtualAnalog, VirtualInput, VirtualOutput, VirtualTone } from './parts';

export interface WireOptions {
  cost?: BusCost;
  /** spidev's limit. The default is what the installer leaves. */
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
  /** All that has gone to the screen, and what the model says it cost. */
  readonly traffic = { bytes: 0, calls: 0, us: 0 };
  /** Called after each SPI call and backlight change. */
  onActivity?: () => void;
  isSpiBroken = false;

  /** A clock that can `spend` is held up for as long as the wire would take. */
  constructor(
    private readonly wiring: Wiring,
    readonly clock: Clock & { spend?(ms: number): void },
    { cost = { ...MODEL, ...wiring.screen }, maxBytes = 32_768 }: WireOptions = {},
  ) {
    const { screen } = wiring;
    this.panel = new VirtualPanel(screen, clock);
    this.dc = new VirtualOutput(false, () => this.charge(cost.pinUs));
    if (screen.reset !== undefined) {
      this.reset = new VirtualOutput(true, (high) => {
        if (high && !this.reset!.isHigh) this.panel.reset();
      });
    }
    if (screen.backlight !== undefined)
      this.backlight = new VirtualOutput(false, () => this.onActivity?.());
    if (wiring.stick) this.analog = new VirtualAnalog(clock);
    this.spi = {
      maxBytes,
      speedHz: screen.speedHz,
      write: (bytes, length) => {
        if (length > maxBytes) throw new RangeError(`${length} bytes are too many for one write.`);
        if (this.isSpiBroken) throw new Fault('Screen', 'the virtual bus is broken.', 'Mend it.');
        this.traffic.bytes += length;
        this.traffic.calls++;
        this.charge(cost.callUs + (length * 8e6) / cost.speedHz);
        this.panel.receive(this.dc.isHigh, bytes, length);
        this.onActivity?.();
      },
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

  private charge(us: number): void {
    this.traffic.us += us;
    this.clock.spend?.(us / 1000);
  }
}
