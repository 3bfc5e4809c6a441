import type { AnalogInput, Clock, InputPin, OutputPin, SpiBus, ToneOutput } from './ports';

export const BUTTON_NAMES = ['click', 'a', 'b', 'menu', 'up', 'down', 'left', 'right'] as const;
export type ButtonName = (typeof BUTTON_NAMES)[number];

export type Rotation = 0 | 90 | 180 | 270;

/** The glass in front of an ST7789's 240×320 memory. Size and offset are those at rotation 0. */
export interface Glass {
  width: number;
  height: number;
  offsetX: number;
  offsetY: number;
  /** Degrees clockwise. */
  rotation: Rotation;
  bgr: boolean;
  /** IPS glass, which is nearly all of it, needs inversion on to show true colours. */
  invert: boolean;
}

export interface SpiOptions {
  chipSelect: 0 | 1;
  mode: 0 | 3;
  speedHz: number;
}

export interface StickOptions {
  x: { channel: number; invert?: boolean };
  y: { channel: number; invert?: boolean };
  /** The share of each side's travel that reads as no tilt. */
  deadZone: number;
}

/** What is connected where, in BCM numbers. */
export interface Wiring {
  screen: Glass & SpiOptions & { callUs: number; dc: number; reset?: number; backlight?: number };
  stick?: StickOptions & { address: number };
  buttons: Partial<Record<ButtonName, number>>;
  piezo?: number;
}

export interface ScreenPorts {
  clock: Clock;
  spi: SpiBus;
  dc: OutputPin;
  reset?: OutputPin;
  backlight?: OutputPin;
}

export interface ControlPorts {
  clock: Clock;
  analog?: AnalogInput;
  buttons: Partial<Record<ButtonName, InputPin>>;
  tone?: ToneOutput;
}

/** A Wiring, opened. */
export interface Ports extends ScreenPorts, ControlPorts {}

/** The screen opens apart from the rest, and first, since it takes the longest to start. */
export interface Hardware {
  openScreen(): Promise<ScreenPorts>;
  openControls(): Promise<ControlPorts>;
}
