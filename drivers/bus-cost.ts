/** What it costs to talk to the screen. */
export interface BusCost {
  speedHz: number;
  /** One SPI call, before any byte. */
  callUs: number;
  /** One write to the D/C line. */
  pinUs: number;
}

/** Figures published for a Pi 3 are 7 to 22 µs a call and 4.8 µs a pin write. */
export const MODEL = { callUs: 20, pinUs: 5 };
