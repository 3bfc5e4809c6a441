import type { Clock, InputPin } from './ports';

/** A contact has stopped chattering when its line has not changed for this long. */
const STEADY_MS = 20;
/** Even a worn contact chatters for no longer than this. */
const LONGEST_CHATTER_MS = 50;

/**
 * A button between a pulled-up pin and ground. When a steady line changes, the button acts at once,
 * so it adds no lag. Then it ignores the line until the line is steady again.
 */
export class Button {
  /**
   * A button that is held from the start is ignored until it is released. If its pin has no
   * pull-up, that never happens.
   */
  isHeldFromStart: boolean;
  private isDown: boolean;
  private hasPress = false;
  private isClosed = false;
  private readonly listeners = new Set<() => void>();
  /** The line's level when it was last read. */
  private isLow: boolean;
  /** When the line's first and latest edges came. It is `undefined` while the line is steady. */
  private chatter?: { firstAt: number; latestAt: number };

  constructor(
    private readonly pin: InputPin,
    private readonly clock: Clock,
  ) {
    pin.watch((high) => this.see(!high, true));
    this.isDown = this.isLow = this.isHeldFromStart = !pin.read();
  }

  get isPressed(): boolean {
    return this.isDown && !this.isHeldFromStart;
  }

  /** Whether it has been pushed since the last call, however briefly. */
  takePress(): boolean {
    const { hasPress } = this;
    this.hasPress = false;
    return hasPress;
  }

  /** Calls the listener at each press. It returns a function that stops this. */
  onPress(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /**
   * Reads the pin now. Edges are not reported while the thread is blocked. Code that blocks it can
   * call this every few milliseconds, so that no tap is lost.
   */
  poll(): void {
    if (!this.isClosed) this.see(!this.pin.read(), false);
  }

  /** Stops using the pin, so that its owner can close it. */
  close(): void {
    this.isClosed = true;
  }

  /** An edge can be reported with the old level, if the line changed back before it was read. */
  private see(isLow: boolean, isReportedEdge: boolean): void {
    const now = this.clock.now();
    const hasChanged = isLow !== this.isLow;
    const isEdge = hasChanged || isReportedEdge;
    // If the thread was busy, this edge is older than it seems, and may be part of the chatter.
    const neededMs = isEdge ? LONGEST_CHATTER_MS : STEADY_MS;
    if (this.chatter && now >= this.chatter.latestAt + neededMs) this.endChatter();

    this.isLow = isLow;
    if (this.chatter) {
      if (isEdge) this.chatter.latestAt = now;
    } else if (hasChanged) {
      this.isDown = isLow;
      if (isLow) this.notePress();
      this.isHeldFromStart = false;
      this.chatter = { firstAt: now, latestAt: now };
      void this.pollUntilSteady();
    }
  }

  private endChatter(): void {
    const { firstAt, latestAt } = this.chatter!;
    // The button was released, but now it is down. After a very short time, that is only a bad
    // contact under a finger that never left. After a longer time, it is a second tap.
    if (this.isLow && !this.isDown && latestAt - firstAt >= STEADY_MS) this.notePress();
    this.isDown = this.isLow;
    this.chatter = undefined;
  }

  /** The listeners run afterwards, so that they find the button in its new state. */
  private notePress(): void {
    this.hasPress = true;
    if (!this.isClosed)
      for (const listener of this.listeners) void Promise.resolve().then(listener);
  }

  private async pollUntilSteady(): Promise<void> {
    const { chatter, clock } = this;
    while (chatter && chatter === this.chatter && !this.isClosed) {
      await clock.sleep(chatter.latestAt + STEADY_MS - clock.now());
      this.poll();
    }
  }
}
