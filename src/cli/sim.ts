import { join } from 'node:path';
import { systemClock } from '../../drivers/clock';
import { VirtualHardware } from '../../drivers/virtual/hardware';
import { loadConfig } from '../config/config';
import { stateFolder } from '../system/state-folder';
import { Simulator } from '../simulator/server';
import { boot } from '../console/boot';
import { planLaunch, type PlayFlags } from '../console/launch';
import { log, stopSignal } from '../system/process';

export async function sim(flags: PlayFlags & { port?: number }): Promise<void> {
  const stop = stopSignal();
  // What the set-up learns in the simulator is kept apart from what it learns on the real console.
  const config = loadConfig(flags, { state: join(stateFolder(), 'simulator') });
  const launch = await planLaunch(flags, config, log);
  const hardware = new VirtualHardware(loadConfig(flags), systemClock);
  const simulator = new Simulator(hardware, config.board);
  log(`The simulator is at ${await simulator.listen(flags.port)} (Ctrl-C stops it)`);

  const pipocket = await boot(hardware, {
    wiring: config,
    prober: hardware,
    gamepads: simulator.gamepads,
    pointer: simulator.pointer,
    openSpeaker: () => ({ play: (command, gain) => simulator.play(command, gain) }),
    launch,
    saveFile: join(stateFolder(), 'simulator-saves.json'),
    link: { bind: flags.host ?? '127.0.0.1' },
    powerOff: async () =>
      log('The simulated console is off. Press any of its buttons to switch it on.'),
    log,
  });
  await pipocket.run(stop);
  simulator.close();
  process.exit(0);
}
