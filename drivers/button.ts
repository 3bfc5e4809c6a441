import type { Clock, InputPin } from './ports';

const CHATTER_MS = 20;
// A change that is only noticed after that wait began during it, so has less chatter left.
const LATE_CHATTER_MS = 10;

/**
 * A button between a pulled-up pin and ground. It acts on the first edge, so it adds no lag, then
 * ignores the line while it chatters. One held from the start is ignored until it is released.
 */
export class Button {
  /** Until it is first released. For ever, if its pin has no pull-up. */
  isHeldFromStart: boolean;
  private isLow: boolean;
  private hasPress = false;
  private isSettling = false;
  private isClosed = false;

  constructor(
    private readonly pin: InputPin,
    private readonly clock: Clock,
  ) {
    pin.watch((high) => this.see(high, CHATTER_MS));
    this.isLow = this.isHeldFromStart = !pin.read();
  }

  get isPressed(): boolean {
    return this.isLow && !this.isHeldFromStart;
  }

  /** Whether it has been pushed since the last call, however briefly. */
  takePress(): boolean {
    const { hasPress } = this;
    this.hasPress = false;
    return hasPress;
  }

  /** Stops using the pin, so that its owner can close it. */
  close(): void {
    this.isClosed = true;
  }

  private see(high: boolean, chatterMs: number): void {
    if (this.isSettling || this.isLow === !high) return;
    this.isLow = !high;
    this.isHeldFromStart = false;
    this.hasPress ||= this.isLow;
    void this.settle(chatterMs);
  }

  private async settle(ms: number): Promise<void> {
    this.isSettling = true;
    await this.clock.sleep(ms);
    this.isSettling = false;
    if (!this.isClosed) this.see(this.pin.read(), LATE_CHATTER_MS);
  }
}
