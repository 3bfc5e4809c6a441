// All that the drivers know of the machine. drivers/pi and drivers/virtual each provide them.

export interface Closable {
  /** Lets go of the hardware. It never throws, and closing twice is safe. */
  close(): void;
}

export interface OutputPin extends Closable {
  /** The line is at that level when this returns. */
  write(high: boolean): void;
}

export interface InputPin extends Closable {
  /** True when high. A read may swallow an edge that has not been reported yet. */
  read(): boolean;
  /** Calls back after each edge with the level at that later moment, which may be the old one. */
  watch(listener: (high: boolean) => void): void;
}

export interface SpiBus extends Closable {
  /** The most that one write may carry. */
  readonly maxBytes: number;
  /** The clock that was asked for. The real one may be slower. */
  readonly speedHz: number;
  /** Sends the first `length` bytes, and returns after the last bit has left. */
  write(bytes: Uint8Array, length: number): void;
}

export interface AnalogInput extends Closable {
  /** True for a simulated stick, which rests at 1.65 V and goes from exactly 0 V to 3.3 V. */
  readonly isIdeal?: boolean;
  /**
   * The volts on that channel, from a conversion begun after the call. Reads may overlap. One
   * rejects with a Fault when the converter does not answer, and the next tries afresh.
   */
  read(channel: number): Promise<number>;
}

export interface ToneOutput extends Closable {
  /** Sounds a square wave until told otherwise; 0 is silence. */
  play(hz: number): void;
}

export interface Clock {
  /** Milliseconds that never run backwards. */
  now(): number;
  /** Never resolves early. Even for 0 it lets waiting events, such as a button's edge, be handled. */
  sleep(ms: number): Promise<void>;
}
