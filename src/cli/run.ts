import { join } from 'node:path';
import { PiHardware } from '../../drivers/pi/open';
import { Patience } from '../../drivers/pi/patience';
import { St7789 } from '../../drivers/st7789';
import { type Config, loadConfig } from '../settings/config';
import { stateFolder } from '../settings/state-folder';
import { type Launch, planLaunch, type PlayFlags } from './launch';
import { serviceNotifier, systemdSender } from './notify';
import { powerOff } from './power';
import { log, stopSignal } from './process';

export async function run(flags: PlayFlags): Promise<void> {
  const stop = stopSignal();
  const config = loadConfig(flags);
  const launch = await planLaunch(flags, config, log);
  const patience = new Patience({
    signal: stop,
    onWait: ({ part, problem }) => log(`${part}: ${problem} Waiting up to 10 s.`),
  });
  const hardware = new PiHardware(config, patience);
  // However the process ends, the backlight goes off and the pins are let go.
  process.on('exit', () => hardware.close());
  try {
    await play(hardware, config, launch, flags.host ?? '0.0.0.0', stop);
  } catch (error) {
    if (error !== stop.reason) throw error;
  }
  log('Stopped.');
  process.exit(0);
}

async function play(
  hardware: PiHardware,
  config: Config,
  launch: Launch,
  bind: string,
  stop: AbortSignal,
): Promise<void> {
  const screen = await hardware.openScreen();
  const panel = new St7789(screen, config.screen);
  await panel.reset();

  // The panel needs 120 ms to itself now, which is time enough to load everything else.
  const { GameConsole } = await import('./console');
  const ports = { ...screen, ...(await hardware.openControls()) };
  const { NOTIFY_SOCKET, WATCHDOG_USEC = Infinity } = process.env;
  const onTurn = NOTIFY_SOCKET
    ? serviceNotifier(ports.clock, systemdSender(), Number(WATCHDOG_USEC))
    : undefined;
  const saveFile = join(stateFolder(), 'saves.json');
  const pipocket = new GameConsole({
    wiring: config,
    ports,
    panel,
    launch,
    saveFile,
    link: { bind },
    powerOff,
    onTurn,
    log,
  });
  log(
    `Running on the ${config.board} board. If the screen stays blank, stop this and run "pipocket doctor".`,
  );
  await pipocket.run(stop);
}
