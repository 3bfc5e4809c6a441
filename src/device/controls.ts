import { Button } from '../../drivers/button';
import { Joystick } from '../../drivers/joystick';
import type { Clock } from '../../drivers/ports';
import type { ButtonName, ControlPorts, StickOptions } from '../../drivers/wiring';
import type { Point, Size } from '../engine/geometry';
import {
  type ButtonState,
  buttonState,
  CENTRE,
  type Input,
  nudged,
  RELEASED,
} from '../engine/input';
import { STEP_MS } from '../engine/time';

// Timers are late by up to a millisecond, and a sample that misses its step waits for the next.
const SAMPLE_MARGIN_MS = 1.5;

/** A game's input, and the button that only the console sees. */
export interface ConsoleInput extends Input {
  readonly menu: ButtonState;
}

/** What the simulator's mouse has done since the last step. Reading it empties it. */
export interface Pointer {
  position?: Point;
  tap?: Point;
}

/** Turns the stick, direction pad, buttons and pointer into one snapshot a step. */
export class Controls {
  readonly stick?: Joystick;
  private readonly buttons: Partial<Record<ButtonName, Button>> = {};
  private readonly clock: Clock;
  private position = CENTRE;
  private stickPosition = CENTRE;
  private isSampling = false;
  private sampleMs = 5;

  constructor(
    ports: ControlPorts,
    stick: StickOptions | undefined,
    private readonly screen: Size,
    private readonly pointer: Pointer = {},
  ) {
    this.clock = ports.clock;
    if (ports.analog && stick) this.stick = new Joystick(ports.analog, ports.clock, stick);
    for (const [name, pin] of Object.entries(ports.buttons)) {
      this.buttons[name as ButtonName] = new Button(pin, ports.clock);
    }
  }

  read(): ConsoleInput {
    const { buttons, stick, pointer } = this;
    const pad = point(
      push(buttons.right) - push(buttons.left),
      push(buttons.down) - push(buttons.up),
    );
    // Whichever moved last has the position.
    if (
      stick &&
      (stick.x.position !== this.stickPosition.x || stick.y.position !== this.stickPosition.y)
    ) {
      this.position = this.stickPosition = point(stick.x.position, stick.y.position);
    }
    this.position = nudged(pointer.position ?? this.position, pad, this.screen);
    const tap = pointer.tap ?? null;
    pointer.position = pointer.tap = undefined;
    return {
      tilt: point(pad.x || (stick?.x.tilt ?? 0), pad.y || (stick?.y.tilt ?? 0)),
      position: this.position,
      click: stateOf(buttons.click),
      a: stateOf(buttons.a),
      b: stateOf(buttons.b),
      menu: stateOf(buttons.menu),
      tap,
    };
  }

  /** Samples the stick in the background, as late as it can and still be done by `due`. */
  async sampleBy(due: number): Promise<void> {
    const { stick, clock } = this;
    if (!stick || this.isSampling) return;
    this.isSampling = true;
    await clock.sleep(due - this.sampleMs - SAMPLE_MARGIN_MS - clock.now());
    const start = clock.now();
    await stick.sample();
    if (!stick.fault) this.sampleMs += (Math.min(clock.now() - start, STEP_MS) - this.sampleMs) / 8;
    this.isSampling = false;
  }

  close(): void {
    for (const button of Object.values(this.buttons)) button.close();
  }
}

function stateOf(button?: Button): ButtonState {
  return button ? buttonState(button.isPressed, button.takePress()) : RELEASED;
}

function push(button?: Button): number {
  return stateOf(button).held ? 1 : 0;
}

function point(x: number, y: number): Readonly<Point> {
  return x === 0 && y === 0 ? CENTRE : { x, y };
}
