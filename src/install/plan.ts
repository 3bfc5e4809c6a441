// The steps of installing and uninstalling. Planning only reads and checks. It changes nothing.
import { existsSync, readFileSync } from 'node:fs';
import { packagePath } from '../system/paths';
import { type Config, loadConfig, SYSTEM_CONFIG } from '../config/config';
import { SERVICE_FOLDER } from '../system/state-folder';
import * as accounts from './accounts';
import { restoreBoot, setUpBoot } from './boot';
import { type Change, command, type Plan, setFile } from './changes';
import { withBoard } from './config-toml';
import * as program from './program';
import * as service from './service';
import { read, type System } from './system';

/** /run is emptied at boot. So a second run of the installer still finds this file, until a reboot. */
const REBOOT_DUE = '/run/pipocket.reboot';

export interface Request {
  /** The folder of the built package. */
  built: string;
  board?: string;
  /** The user who ran sudo. */
  user?: string;
}

export function planInstall(system: System, { built, board, user }: Request): Plan {
  const { config, edits } = planConfig(system, board);
  const boot = setUpBoot(system, config);
  const grants = user === undefined ? [] : accounts.grantHardware(system, user);
  const isNew = !program.isInstalledCopy(system, built);
  const wasRunning = service.isRunning(system);
  const needsReboot = boot.length > 0 || read(system, REBOOT_DUE) !== undefined;

  const changes = [
    ...(isNew ? program.stageProgram(system, built) : []),
    ...(wasRunning ? [service.stopService(system)] : []),
    ...(isNew ? [program.swapProgram(system)] : []),
    ...program.linkProgram(system),
    ...accounts.addServiceUser(system),
    ...grants,
    ...edits,
    ...service.addService(system),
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
  if (config.piezo !== undefined) notes.push('The piezo needs the PWM, so analogue audio is off.');
  if (grants.length > 0) notes.push(`${user} can use the hardware after logging in again.`);
  notes.push(needsReboot ? 'Reboot to finish: sudo reboot' : 'No reboot is needed.');
  return { changes, notes };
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
  return { changes, notes };
}
