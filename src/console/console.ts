import { Piezo } from '../../drivers/piezo';
import { SILENCE } from '../audio/commands';
import type { Cartridge } from '../authoring/library';
import type { Config } from '../config/config';
import { localeLanguage } from '../config/language';
import type { LoadedGame } from '../engine/match';
import type { LinkOptions } from '../link/address';
import type { GameEntry, Network } from '../shell/screens/scene';
import { Shell } from '../shell/shell';
import { CrashNote } from '../storage/crash-note';
import { Saves } from '../storage/saves';
import { Device, type DeviceOptions } from './device';
import type { Launch } from './launch';
import { PiezoPlayer } from './sound/piezo-player';
import type { Speaker } from './sound/speaker';

export interface ConsoleOptions extends DeviceOptions {
  wiring: Config;
  launch: Launch;
  saveFile: string;
  link: Pick<LinkOptions, 'bind' | 'port'>;
  openSpeaker?(): Speaker;
  powerOff(): Promise<void>;
  newSeed?(): number;
}

/** The whole console. It joins the shell to the device, the saves and the network. */
export class GameConsole {
  readonly device: Device;
  readonly shell: Shell;
  private readonly saves: Saves;
  private readonly crashNote: CrashNote;
  private readonly link: LinkOptions;
  private readonly speaker?: Speaker;

  constructor(private readonly options: ConsoleOptions) {
    const { wiring, ports, panel, launch, saveFile, log } = options;
    const device = (this.device = new Device(options));
    const screen = { width: panel.width, height: panel.height };
    this.saves = new Saves(saveFile, ports.clock, log);
    this.crashNote = new CrashNote(`${saveFile}.running`);
    this.link = { ...options.link, screen, clock: ports.clock, log };
    const piezo = ports.tone && new Piezo(ports.tone, ports.clock, (fault) => log(fault.message));
    this.speaker = options.openSpeaker?.();
    const outputs = [piezo && new PiezoPlayer(piezo, ports.clock), this.speaker];
    this.shell = new Shell({
      screen,
      scrollAxis: panel.scrollAxis,
      saves: this.saves,
      controls: device.controls,
      stick: device.controls.stick,
      network: networkOn(this.link),
      firstLanguage: wiring.language ?? localeLanguage(),
      games: () => gamesOf(launch),
      load: (entry: Cartridge) => this.load(entry),
      newSeed: options.newSeed ?? (() => Math.floor(Math.random() * 2 ** 31)),
      sound: { play: (command, gain) => outputs.forEach((each) => each?.play(command, gain)) },
      speaker: this.speaker,
      // A Pi that has shut down still powers the panel, so the panel is turned off first.
      powerOff: () =>
        device.display
          .sleep()
          .then(() => this.saves.flush())
          .then(options.powerOff),
      watchMatch: launch.recorder?.watch.bind(launch.recorder),
      log,
    });
  }

  /** Runs until `stop` is aborted. It leaves the screen dark and every file written. */
  async run(stop: AbortSignal): Promise<void> {
    await this.openFirstScene();
    const watcher = await this.watchFolder();
    try {
      await this.device.run(this.shell, stop);
    } finally {
      this.shell.close();
      this.shell.playSound(SILENCE);
      const { recorder } = this.options.launch;
      await Promise.all([
        this.saves.flush(),
        recorder?.flush(),
        watcher?.close(),
        this.speaker?.close?.(),
      ]);
    }
  }

  private async openFirstScene(): Promise<void> {
    const { shell } = this;
    const { game, destination } = this.options.launch;
    const crashedGame = this.crashNote.take();
    if (crashedGame !== undefined) shell.reportCrash(crashedGame);
    if (game && game.id !== crashedGame) shell.play(game);
    if (destination) {
      const { RemoteGameScreen } = await import('../link/remote-game-screen');
      shell.go(new RemoteGameScreen(shell, destination, this.link));
    }
  }

  private load(cartridge: Cartridge): LoadedGame {
    return cartridge.load({
      beforeRun: () => this.crashNote.open(cartridge.id),
      whileWaiting: () => this.device.controls.pollButtons(),
      onClose: () => this.crashNote.close(),
    });
  }

  private async watchFolder(): Promise<{ close(): Promise<void> } | undefined> {
    const { folderGame } = this.options.launch;
    if (!folderGame) return undefined;
    const { watch } = await import('../authoring/bundle');
    return watch(folderGame.entry, (build) => {
      this.options.log(`Loading ${folderGame.entry}`);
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
    openRoom() {
      const { RoomServer } = require('../link/room-server') as typeof import('../link/room-server');
      return new RoomServer(link);
    },
    joinScreen(shell) {
      const { JoinScreen } = require('../link/join-screen') as typeof import('../link/join-screen');
      return new JoinScreen(shell, link);
    },
  };
}
