import { VirtualPanel } from '../../drivers/virtual/panel';
import type { Wiring } from '../../drivers/wiring';
import { shows } from '../support/pictures';
import { isSelected } from '../support/selected-row';
import type { Guest } from './guest';

export const FAKEPI = '/sys/kernel/debug/fakepi';
/** If the picture has not changed after this many looks, the guest has missed a press. */
const LOOKS_FOR_CHANGE = 40;

/** The screen and buttons on the guest's header (guest/fakepi.c). */
export class Handheld {
  readonly panel: VirtualPanel;
  private readonly levels = new Map<number | undefined, boolean>();
  private replayed = 0;

  constructor(
    private readonly guest: Guest,
    private readonly wiring: Wiring,
  ) {
    // The wire's log has no times, so the panel is told that every wait was long enough.
    let now = 0;
    this.panel = new VirtualPanel(wiring.screen, { now: () => (now += 1000) });
  }

  get isLit(): boolean {
    return this.levels.get(this.wiring.screen.backlight) === true;
  }

  /** Brings the panel up to date with the wire. */
  async look(): Promise<VirtualPanel> {
    const { dc, reset } = this.wiring.screen;
    const wire = await this.guest.bytes(
      `dd if=${FAKEPI}/wire bs=1M iflag=skip_bytes skip=${this.replayed} status=none`,
    );
    let at = 0;
    while (at < wire.length) {
      if (wire[at] === 'P'.charCodeAt(0)) {
        const [line, level] = wire.subarray(at + 1, (at += 3));
        this.levels.set(line, level === 1);
        if (line === reset && level === 0) this.panel.reset();
      } else {
        const size = wire.readUInt32LE(at + 1);
        this.panel.receive(this.levels.get(dc)!, wire.subarray(at + 5, (at += 5 + size)));
      }
    }
    this.replayed += wire.length;
    return this.panel;
  }

  /** Presses the button on this line and lets it go. */
  async tap(line: number): Promise<void> {
    await this.guest.run(
      `for level in 0 1; do echo ${line} $level > ${FAKEPI}/drive; sleep 0.25; done`,
    );
  }

  sees(text: string): Promise<void> {
    return this.guest.until(`the screen shows "${text}"`, async () =>
      shows(await this.look(), text),
    );
  }

  /** Presses a button until the picture changes, because a slow guest can miss a press. */
  async press(button: 'a' | 'b' | 'click'): Promise<void> {
    await this.wake();
    await this.guest.until(`${button} changes the picture`, async () => {
      const before = this.replayed;
      await this.tap(this.wiring.buttons[button]!);
      for (let looks = 0; looks < LOOKS_FOR_CHANGE && this.replayed === before; looks++)
        await this.look();
      return this.replayed !== before;
    });
    await this.settle();
  }

  /** Chooses the row of a menu that has this text. It looks upwards with A, or downwards with B. */
  async choose(label: string, button: 'a' | 'b' = 'b'): Promise<void> {
    await this.wake();
    await this.guest.until(`"${label}" is selected`, async () => {
      if (isSelected(await this.look(), label)) return true;
      await this.press(button);
      return false;
    });
    await this.press('click');
  }

  /** Waits for the rest of a picture that is being sent. */
  async settle(): Promise<VirtualPanel> {
    await this.guest.until('the picture is still', async () => {
      const before = this.replayed;
      await this.look();
      return this.replayed === before;
    });
    return this.panel;
  }

  /** On a busy machine, the steps between two presses can last until the console sleeps. */
  private wake(): Promise<void> {
    return this.guest.until('the console is awake', async () => {
      if ((await this.settle()).isOn) return true;
      await this.tap(this.wiring.buttons.a!);
      return false;
    });
  }
}
