// Shows a mistake in the config on the screen, until the user fixes it. This is loaded only then.
import { statSync } from 'node:fs';
import { Fault } from '../../drivers/fault';
import type { Clock, Closable } from '../../drivers/ports';
import { St7789 } from '../../drivers/st7789';
import type { Hardware, Wiring } from '../../drivers/wiring';
import { localeLanguage } from '../config/language';
import { ConfigMistake } from '../config/mistakes';
import { usableScreen, type UsableScreen } from '../config/usable-screen';
import type { Language } from '../graphics/phrase';
import { drawConfigError } from '../shell/screens/config-error';
import { attempt } from '../system/attempt';
import { Device } from './device';

const CHECK_EVERY_MS = 500;

export interface ConfigErrorOptions<Result> {
  /** Loads the config. It throws a ConfigMistake for as long as the config is wrong. */
  load(): Promise<Result>;
  /** The config file and the folder of games. A change to one of them may be the fix. */
  watched: string[];
  boardFlag?: string;
  /** The language that the player chose in Settings. */
  chosenLanguage?: Language;
  hardwareFor(wiring: Wiring): Pick<Hardware, 'openScreen'> & Closable;
  stop: AbortSignal;
  onTurn?(isLit: boolean): void;
  logError(line: string): void;
  log(line: string): void;
}

/** Gives `undefined` if the console is stopped first, or if the screen cannot be used. */
export async function waitForGoodConfig<Result>(
  options: ConfigErrorOptions<Result>,
): Promise<Result | undefined> {
  let usable: UsableScreen | undefined;
  do {
    // This is taken before the config is read, so that no change can be missed.
    const before = stateOf(options.watched);
    try {
      return await options.load();
    } catch (error) {
      if (!(error instanceof ConfigMistake)) throw error;
      options.logError(error.message);
      // If an edit breaks the screen's own keys, the keys that worked before are used again.
      usable = usableScreen(error.file, options.boardFlag) ?? usable;
      if (!usable || !(await show(error, usable, before, options))) return undefined;
    }
  } while (!options.stop.aborted);
  return undefined;
}

/** Shows the mistake until a file changes or the console is stopped. False if the screen fails. */
async function show(
  mistake: ConfigMistake,
  { screen, language }: UsableScreen,
  before: string,
  { hardwareFor, watched, chosenLanguage, stop, onTurn, log }: ConfigErrorOptions<unknown>,
): Promise<boolean> {
  const wiring = { screen, buttons: {} };
  const hardware = hardwareFor(wiring);
  const finished = new AbortController();
  try {
    const ports = { ...(await hardware.openScreen()), analog: undefined, buttons: {} };
    const panel = new St7789(ports, screen);
    await panel.reset();
    const device = new Device({ wiring, ports, panel, log, onTurn });
    device.display.canvas.language = chosenLanguage ?? language ?? localeLanguage();
    drawConfigError(device.display.canvas, mistake);
    log('The screen shows this mistake. The console starts by itself when you have fixed it.');
    const hasChanged = changeWatcher(watched, before, ports.clock);
    const step = (): void => {
      if (stop.aborted || hasChanged()) finished.abort();
    };
    await device.run({ isAsleep: false, step, draw() {} }, finished.signal);
    return true;
  } catch (error) {
    if (error instanceof Fault || error === stop.reason) return false;
    throw error;
  } finally {
    hardware.close();
  }
}

/**
 * An editor may empty the file before it writes the new text, and an empty config is a valid one.
 * So a change counts only when two checks in a row see the same thing.
 */
function changeWatcher(paths: string[], before: string, clock: Clock): () => boolean {
  let last = before;
  let checkedAt = clock.now();
  return () => {
    if (clock.now() - checkedAt < CHECK_EVERY_MS) return false;
    checkedAt = clock.now();
    const previous = last;
    last = stateOf(paths);
    return last !== before && last === previous;
  };
}

function stateOf(paths: string[]): string {
  const stats = paths.map((path) => attempt(() => statSync(path)));
  return stats.map((each) => [each?.ino, each?.size, each?.ctimeMs]).join(' ');
}
