import { ConfigFault, Fault } from '../../../drivers/fault';
import { invertedInput } from '../../../drivers/inverted';
import type { Closable } from '../../../drivers/ports';
import { VirtualClock } from '../../../drivers/virtual/clock';
import { VirtualBacklight } from '../../../drivers/virtual/parts';
import type { ControlPorts, ScreenPorts } from '../../../drivers/wiring';
import { type Board, type BoardOptions, controlsWiring, readBoard, screenWiring } from '../board';
import { between, check } from '../checks';
import { noStick, noSuchButton } from '../controls';
import type { ControlsWiring, Machine, ScreenWiring } from '../machine';
import { InstantClock } from './instant-clock';
import { VirtualPanel } from './panel';
import { type PressOptions, VirtualAdc, VirtualInput, VirtualOutput, VirtualSpi } from './parts';

const OWNER = 'VirtualBoard';
/** After this long, a button has stopped chattering and its driver knows that. */
const SETTLE_MS = 50;
const TILT = between(-1, 1);

/**
 * A board that exists only in memory. Give it to `Screen.open` and `Controls.open`. Its hardware
 * takes no time, so a test can simply await each call. Its `clock` moves only when the test says so.
 */
export class VirtualBoard implements Machine {
  readonly options: BoardOptions;
  readonly clock = new VirtualClock();
  readonly panel: VirtualPanel;
  readonly spi: VirtualSpi;
  readonly backlight?: VirtualBacklight;
  readonly adc: VirtualAdc;
  private readonly ports: ScreenPorts;
  private readonly screen?: ScreenWiring;
  private readonly controls: ControlsWiring;
  private readonly pins = new Map<number, VirtualInput>();
  private isScreenOpen = false;

  constructor(board: Board = 'reference') {
    this.options = readBoard(OWNER, board).options;
    this.controls = controlsWiring(OWNER, this.options);
    const { dc: dcPin, backlight, speedHz } = this.options;
    this.screen = dcPin === undefined ? undefined : screenWiring(OWNER, this.options);
    const clock = new InstantClock(this.clock);
    const panel = (this.panel = new VirtualPanel(clock, this.options));
    const dc = new VirtualOutput();
    const reset = new VirtualOutput(true, (high) => high && !reset.isHigh && panel.reset());
    this.spi = new VirtualSpi({ panel, dc, speedHz });
    if (typeof backlight === 'number') this.backlight = new VirtualBacklight();
    this.adc = new VirtualAdc(clock);
    this.adc.isIdeal = true;
    this.ports = { clock, spi: this.spi, dc, reset, backlight: this.backlight };
  }

  /** Whether the panel and its backlight are both on. */
  get isLit(): boolean {
    return this.panel.isOn && (this.backlight?.isHigh ?? true);
  }

  /** Whether a person could read that text on the screen. */
  shows(text: string): boolean {
    return this.panel.shows(text) && this.isLit;
  }

  /** Holds a button down, and lets 50 ms pass. */
  press(name: string, options?: PressOptions): Promise<void> {
    this.pinOf(name).press(options);
    return this.clock.advance(SETTLE_MS);
  }

  /** Lets a button go, and lets 50 ms pass. */
  release(name: string, options?: PressOptions): Promise<void> {
    this.pinOf(name).release(options);
    return this.clock.advance(SETTLE_MS);
  }

  async tap(name: string, options?: PressOptions): Promise<void> {
    await this.press(name, options);
    await this.release(name, options);
  }

  /** Moves the stick as a hand would, from −1 to +1. Right and down are positive. */
  moveStick(x: number, y: number): void {
    const { stick } = this.controls;
    if (!stick) throw noStick(OWNER);
    for (const [name, tilt] of [
      ['x', x],
      ['y', y],
    ] as const) {
      check(OWNER, name, tilt, TILT);
      this.adc.push(stick[name].channel, stick[name].invert ? -tilt : tilt);
    }
  }

  /** `Screen.open` calls this. The test then looks at the screen the way the program turns it. */
  async openScreen(wanted: ScreenWiring): Promise<ScreenPorts & Closable> {
    if (this.isScreenOpen)
      throw new Fault(
        'Screen',
        'it is open already.',
        'Close it, or make a new VirtualBoard for each test.',
      );
    for (const name of ['dc', 'bus', 'chipSelect', 'reset', 'backlight', 'backlightOn'] as const)
      checkSame(name, wanted[name], this.screen?.[name]);
    this.isScreenOpen = true;
    this.panel.turn(wanted.rotation);
    const { reset, backlight } = this.ports;
    return {
      ...this.ports,
      reset: wanted.reset === undefined ? undefined : reset,
      backlight: wanted.backlight === undefined ? undefined : backlight,
      close: () => (this.isScreenOpen = false),
    };
  }

  /** `Controls.open` calls this. The test may then use the program's names for the buttons. */
  async openControls(wanted: ControlsWiring): Promise<ControlPorts & Closable> {
    const { controls, clock } = this;
    checkSame('pressed', wanted.pressed, controls.pressed);
    controls.buttons = { ...controls.buttons, ...wanted.buttons };
    controls.stick ??= wanted.stick;
    const pins = Object.keys(wanted.buttons).map((name) => {
      const pin = this.pinOf(name);
      return [name, wanted.pressed === 'high' ? invertedInput(pin) : pin] as const;
    });
    const close = (): void => pins.forEach(([, pin]) => pin.close());
    return { clock, buttons: Object.fromEntries(pins), analog: this.adc, close };
  }

  private pinOf(name: string): VirtualInput {
    const { buttons, pressed } = this.controls;
    if (!Object.hasOwn(buttons, name)) throw noSuchButton(OWNER, name, Object.keys(buttons));
    const bcm = buttons[name];
    if (!this.pins.has(bcm)) this.pins.set(bcm, new VirtualInput({ pressed, clock: this.clock }));
    return this.pins.get(bcm)!;
  }
}

function checkSame(name: string, wanted: unknown, wired: unknown): void {
  if (wanted === undefined || wanted === wired) return;
  throw new ConfigFault(
    OWNER,
    `the program has ${name}: ${wanted}, but this board has ${wired ?? 'none'}.`,
    'Correct the program, or give the same option to new VirtualBoard().',
  );
}
