import { BUTTONS, buttonState, CENTRE, nudged } from '../../engine/input';
import type { Point, Size } from '../../graphics/geometry';
import type { ConsoleInput } from '../../input/controls';
import { IDLE_INPUT, type InputMessage } from '../../web/input-message';
import { PageControls } from '../../web/page/page-controls';

const NAMES = [...BUTTONS, 'menu'] as const;

/** Makes one input for each step from the keys, the touch controls and a gamepad. */
export class PageInput {
  /** These two are kept until the next step has read them. */
  tap: Point | null = null;
  isUnattended = false;
  private readonly controls = new PageControls(() => this.receive());
  private readonly pressed = new Set<string>();
  private latest: InputMessage = IDLE_INPUT;
  private position = CENTRE;
  private readAt = performance.now();

  constructor(private readonly screen: Size) {}

  resetPosition(): void {
    this.position = CENTRE;
  }

  read(isPlaying: boolean): ConsoleInput {
    const { latest, tap, isUnattended } = this;
    const { tilt, held } = latest;
    const position =
      latest.position ?? nudged(this.position, isPlaying ? tilt : CENTRE, this.screen);
    const [click, a, b, menu] = NAMES.map((name) =>
      buttonState(held.includes(name), this.pressed.delete(name)),
    );
    const elapsedMs = performance.now() - this.readAt;
    this.readAt += elapsedMs;
    this.position = position;
    this.tap = null;
    this.isUnattended = false;
    return { tilt, position, click, a, b, menu, tap, elapsedMs, scroll: 0, isUnattended };
  }

  private receive(): void {
    this.latest = this.controls.message(NAMES);
    for (const name of this.latest.pressed) this.pressed.add(name);
  }
}
