import '../system/small-heap';
import { join } from 'node:path';
import { systemClock } from '../../drivers/clock';
import { PiHardware } from '../../drivers/pi/open';
import { DeviceWait } from '../../drivers/pi/device-wait';
import { loadConfig } from '../config/config';
import { stateFolder } from '../system/state-folder';
import { boot } from '../console/boot';
import { planLaunch, type PlayFlags } from '../console/launch';
import { serviceNotifier, systemdSender } from '../system/systemd';
import { powerOff } from '../system/power';
import { log, stopSignal } from '../system/process';

export async function run(flags: PlayFlags): Promise<void> {
  const stop = stopSignal();
  const config = loadConfig(flags);
  const launch = await planLaunch(flags, config, log);
  const deviceWait = new DeviceWait({
    signal: stop,
    onWait: ({ part }) => log(`${part}: not there yet. Waiting up to 10 s.`),
  });
  const hardware = new PiHardware(config, deviceWait);
  // When the process ends for any reason, the backlight goes off and the pins are released.
  process.on('exit', () => hardware.close());
  try {
    const pipocket = await boot(hardware, {
      wiring: config,
      launch,
      saveFile: join(stateFolder(), 'saves.json'),
      link: { bind: flags.host ?? '0.0.0.0' },
      powerOff,
      onTurn: notifier(),
      log,
    });
    log(
      `Running on the ${config.board} board. If the screen stays blank, stop this and run "pipocket doctor".`,
    );
    await pipocket.run(stop);
  } catch (error) {
    if (error !== stop.reason) throw error;
  }
  log('Stopped.');
  process.exit(0);
}

function notifier(): ReturnType<typeof serviceNotifier> | undefined {
  const { NOTIFY_SOCKET, WATCHDOG_USEC = Infinity } = process.env;
  return NOTIFY_SOCKET
    ? serviceNotifier(systemClock, systemdSender(), Number(WATCHDOG_USEC))
    : undefined;
}
