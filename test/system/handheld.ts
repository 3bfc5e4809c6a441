import { VirtualPanel } from '../../drivers/virtual/panel';
import type { Wiring } from '../../drivers/wiring';
import type { Guest } from './guest';

const FAKEPI = '/sys/kernel/debug/fakepi';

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
}
