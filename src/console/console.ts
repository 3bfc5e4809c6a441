import { Device, type DeviceOptions } from './device';
import type { LinkOptions } from '../link/address';
import type { Config } from '../config/config';
import { localeLanguage } from '../config/language';
import { Saves } from '../storage/saves';
import type { GameEntry, Network } from '../shell/screens/scene';
import { Shell } from '../shell/shell';
import type { Launch } from './launch';

export interface ConsoleOptions extends DeviceOptions {
  wiring: Config;
  launch: Launch;
  saveFile: string;
  link: Pick<LinkOptions, 'bind' | 'port'>;
  powerOff(): Promise<void>;
  newSeed?(): number;
}

/** The whole console, put together on whichever ports it is given. */
export class GameConsole {
  readonly device: Device;
  readonly shell: Shell;
  private readonly saves: Saves;
  private readonly link: LinkOptions;

  constructor(private readonly options: ConsoleOptions) {
    const { wiring, ports, panel, launch, log } = options;
    const device = (this.device = new Device(options));
    const screen = { width: panel.width, height: panel.height };
    this.saves = new Saves(options.saveFile, ports.clock, log);
    this.link = { ...options.link, screen, clock: ports.clock, log };
    this.shell = new Shell({
      screen,
      saves: this.saves,
      controls: device.controls,
      stick: device.controls.stick,
      network: networkOn(this.link),
      firstLanguage: wiring.language ?? localeLanguage(),
      games: () => gamesOf(launch),
      newSeed: options.newSeed ?? (() => Math.floor(Math.random() * 2 ** 31)),
      tone: (hz, ms) => device.piezo?.tone(hz, ms),
      silence: () => device.piezo?.silence(),
      // A halted Pi still powers the panel.
      powerOff: () =>
        device.display
          .sleep()
          .then(() => this.saves.flush())
          .then(options.powerOff),
      watchMatch: launch.recorder?.watch.bind(launch.recorder),
      log,
    });
  }

  /** Runs until `stop` is aborted, and leaves the screen dark and every file written. */
  async run(stop: AbortSignal): Promise<void> {
    const { shell } = this;
    const { game, destination, recorder } = this.options.launch;
    if (game) shell.play(game);
    if (destination)
      shell.go(
        new (await import('../link/remote-game-screen')).RemoteGameScreen(
          shell,
          destination,
          this.link,
        ),
      );
    const watcher = await this.watchFolder();
    try {
      await this.device.run(shell, stop);
    } finally {
      shell.close();
      await Promise.all([this.saves.flush(), recorder?.flush(), watcher?.close()]);
    }
  }

  private async watchFolder(): Promise<{ close(): Promise<void> } | undefined> {
    const {
      launch: { folderGame },
      log,
    } = this.options;
    if (!folderGame) return undefined;
    const { watch } = await import('../authoring/bundle');
    return watch(folderGame.entry, (build) => {
      log(`Loading ${folderGame.entry}`);
      folderGame.replace(build);
      this.shell.play(folderGame);
    });
  }
}

function gamesOf({ library, folderGame }: Launch): readonly GameEntry[] {
  if (!folderGame) return library.games();
  return [folderGame, ...library.games().filter(({ id }) => id !== folderGame.id)];
}

/** A console that is never used for network play never loads the code for it. */
function networkOn(link: LinkOptions): Network {
  return {
    openRoom: () =>
      new (require('../link/room-server') as typeof import('../link/room-server')).RoomServer(link),
    joinScreen: (shell) =>
      new (require('../link/join-screen') as typeof import('../link/join-screen')).JoinScreen(
        shell,
        link,
      ),
  };
}
