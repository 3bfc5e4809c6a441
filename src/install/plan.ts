// The steps of installing and uninstalling. Planning only reads and checks. It changes nothing.
import { existsSync, readFileSync } from 'node:fs';
import type { SpiPlace } from '../../drivers/wiring';
import { Library } from '../authoring/library';
import { describeClash } from '../doctor/boot-files/clashes';
import { packagePath } from '../system/paths';
import { type Config, loadConfig, SYSTEM_CONFIG } from '../config/config';
import { SERVICE_FOLDER } from '../system/state-folder';
import * as accounts from './accounts';
import { restoreBoot, setUpBoot } from './boot';
import { type Change, command, type Plan, type Problem, setFile } from './changes';
import { withBoard } from './config-toml';
import * as program from './program';
import * as service from './service';
import { getAplay } from './speaker';
import { read, type System } from './system';

/** /run is emptied at boot. So a second run of the installer still finds this file, until a reboot. */
const REBOOT_DUE = '/run/pipocket.reboot';

export interface Request {
  /** The folder of the built package. */
  built: string;
  board?: string;
  /** The user who ran sudo. */
  user?: string;
  /** The kernel driver that holds that SPI device now, if there is one. */
  spiDriver?(place: SpiPlace): string | undefined;
}

export function planInstall(system: System, request: Request): Plan {
  const { built, board, user } = request;
  const { config, edits } = planConfig(system, board);
  const spiDriver = request.spiDriver?.(config.screen);
  const { changes: boot, clashes } = setUpBoot(system, config, spiDriver);
  const hasClash = clashes.some(({ isCertain }) => isCertain);
  const hasSpeaker = config.speaker !== undefined;
  const groups = accounts.hardwareGroups(hasSpeaker);
  const grants = user === undefined ? [] : accounts.grantHardware(system, user, groups);
  const isNew = !program.isInstalledCopy(system, built);
  const wasRunning = service.isRunning(system);
  // A line that clashes stays in effect until a reboot, even after the user has removed it.
  const needsReboot =
    boot.length > 0 ||
    hasClash ||
    spiDriver !== undefined ||
    read(system, REBOOT_DUE) !== undefined;

  const changes = [
    ...(hasSpeaker ? getAplay(system) : []),
    ...(isNew ? program.stageProgram(system, built) : []),
    ...(wasRunning ? [service.stopService(system)] : []),
    ...(isNew ? [program.swapProgram(system)] : []),
    ...program.linkProgram(system),
    ...accounts.addServiceUser(system, groups),
    ...grants,
    ...edits,
    ...service.addService(system, hasSpeaker),
    ...boot,
    ...(needsReboot ? setFile(system, REBOOT_DUE, '') : []),
    command(system, ['sync']),
    ...(wasRunning ? [service.resumeService(system)] : []),
    ...(wasRunning || needsReboot ? [] : [service.startService(system)]),
    ...(isNew ? program.dropOldProgram(system) : []),
  ];

  const notes = [
    `pipocket is installed for the board "${config.board}". Its settings are in ${SYSTEM_CONFIG}.`,
    'If the screen stays blank, run "sudo systemctl stop pipocket" and then "pipocket doctor".',
  ];
  if (config.piezo !== undefined)
    notes.push("The console's sound needs the PWM, so analogue audio is off.");
  if (grants.length > 0) notes.push(`${user} can use the hardware after logging in again.`);
  if (hasClash) notes.push('Fix the lines named below. Then reboot to finish: sudo reboot');
  else notes.push(needsReboot ? 'Reboot to finish: sudo reboot' : 'No reboot is needed.');
  const problems = clashes.map((clash) => ({
    text: `${describeClash(clash).en}\n${clash.fix.en}`,
    isCertain: clash.isCertain,
  }));
  return { changes, notes, problems: [...problems, ...missingGame(system, config)] };
}

/** The service counts as started while it shows a config error, so starting it cannot find this. */
function missingGame(system: System, { game }: Config): Problem[] {
  if (game === undefined || new Library(system.path(`${SERVICE_FOLDER}/games`)).find(game))
    return [];
  const text = `${SYSTEM_CONFIG}: there is no game called "${game}". The screen will show this error.\nCorrect the "game" line, or add the game with "sudo pipocket add".`;
  return [{ text, isCertain: true }];
}

function planConfig(system: System, board?: string): { config: Config; edits: Change[] } {
  const own = system.path(SYSTEM_CONFIG);
  const file = existsSync(own) ? own : packagePath('config/config.toml');
  const config = loadConfig({ config: file, board });
  const toml = readFileSync(file, 'utf8');
  const bytes = Buffer.from(board === undefined ? toml : withBoard(toml, config.board));
  return { config, edits: setFile(system, SYSTEM_CONFIG, bytes.toString('latin1')) };
}

export function planUninstall(system: System): Plan {
  const boot = restoreBoot(system);
  const changes = [
    ...service.removeService(system),
    ...boot,
    ...accounts.revokeHardware(system),
    ...accounts.removeServiceUser(system),
    ...program.removeProgram(system),
    command(system, ['sync']),
  ];
  const notes = [
    'pipocket is removed. The apt packages and the groups gpio, i2c and spi are kept.',
    `Your config (${SYSTEM_CONFIG}) and your saves and games (${SERVICE_FOLDER}) are kept.`,
  ];
  if (boot.length > 0) notes.push('Reboot to put the pins back as they were: sudo reboot');
  return { changes, notes, problems: [] };
}
