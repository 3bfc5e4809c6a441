import { join } from 'node:path';
import { systemClock } from '../../drivers/clock';
import { St7789 } from '../../drivers/st7789';
import { VirtualHardware } from '../../drivers/virtual/hardware';
import { loadConfig } from '../settings/config';
import { stateFolder } from '../settings/state-folder';
import { Simulator } from '../simulator/server';
import { GameConsole } from './console';
import { planLaunch, type PlayFlags } from './launch';
import { log, stopSignal } from './process';

export async function sim(flags: PlayFlags & { port?: number }): Promise<void> {
  const stop = stopSignal();
  const config = loadConfig(flags);
  const launch = await planLaunch(flags, config, log);
  const ports = new VirtualHardware(config, systemClock);
  const simulator = new Simulator(ports, config.board);
  log(`The simulator is at ${await simulator.listen(flags.port)} (Ctrl-C stops it)`);

  const panel = new St7789(ports, config.screen);
  await panel.reset();
  await new GameConsole({
    wiring: config,
    ports,
    panel,
    pointer: simulator.pointer,
    launch,
    saveFile: join(stateFolder(), 'simulator-saves.json'),
    link: { bind: flags.host ?? '127.0.0.1' },
    powerOff: async () =>
      log('The simulated console is off. Press any of its buttons to switch it on.'),
    log,
  }).run(stop);
  simulator.close();
  process.exit(0);
}
