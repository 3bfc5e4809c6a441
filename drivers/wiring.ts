import type { AnalogInput, Clock, InputPin, OutputPin, SpiBus, ToneOutput } from './ports';

export const BUTTON_NAMES = ['click', 'a', 'b', 'menu', 'up', 'down', 'left', 'right'] as const;
export type ButtonName = (typeof BUTTON_NAMES)[number];

export type Rotation = 0 | 90 | 180 | 270;

/** The visible part of an ST7789's 240×320 memory. Its size and offset are measured at rotation 0. */
export interface Glass {
  width: number;
  height: number;
  offsetX: number;
  offsetY: number;
  /** Degrees clockwise. */
  rotation: Rotation;
  bgr: boolean;
  /** Nearly all of these screens are IPS screens, which need inversion to show the right colours. */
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
  /** The fraction of the way from the centre to each end that gives no tilt. */
  deadZone: number;
}

/** What is connected where, in BCM numbers. */
export interface Wiring {
  screen: Glass &
    SpiOptions & {
      callUs: number;
      hardwareScroll: boolean;
      dc: number;
      reset?: number;
      backlight?: number;
    };
  stick?: StickOptions & { address: number };
  buttons: Partial<Record<ButtonName, number>>;
  piezo?: number;
  /** The name of an ALSA device. */
  speaker?: string;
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

/** The open ports of a Wiring. */
export interface Ports extends ScreenPorts, ControlPorts {}

/** The screen is opened first and by itself, because it takes the longest to start. */
export interface Hardware {
  openScreen(): Promise<ScreenPorts>;
  openControls(): Promise<ControlPorts>;
}
