import { Fault } from '../../../drivers/fault';
import type { Clock } from '../../../drivers/ports';
import type { Cartridge } from '../../authoring/library';
import type { Display } from '../../display/display';
import type { Shell } from '../../shell/shell';

/** Runs the workshop's game, and lets the page move through its match. */
export class Rewinder {
  constructor(
    private readonly host: { shell: Shell; display: Display; clock: Clock },
    readonly sendNews: (news: unknown) => void,
  ) {}

  run(game: Cartridge): void {
    this.host.shell.play(game);
  }

  handle(command: unknown): unknown {
    throw new Fault('Rewind', `${JSON.stringify(command)} is not known.`, 'Reload the page.');
  }

  news(): unknown {
    return null;
  }

  openRecording(file: string): void {
    throw new Fault(file, 'this cannot be opened here.', 'Use "pipocket replay".');
  }

  close(): void {}
}
