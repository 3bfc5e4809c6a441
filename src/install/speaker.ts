// What the console needs to use an ALSA speaker. None of it is added unless the config names one.
import { existsSync, readdirSync, readFileSync, rmdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { packagePath } from '../system/paths';
import { SPEAKER_DROP_IN } from '../system/systemd';
import { type Change, command, setFile } from './changes';
import type { System } from './system';

export function getAplay(system: System): Change[] {
  if (existsSync(system.path('/usr/bin/aplay'))) return [];
  return [
    command(system, ['apt-get', 'update']),
    command(system, ['apt-get', 'install', '--yes', '--no-install-recommends', 'alsa-utils']),
  ];
}

export function allowSpeaker(system: System): Change[] {
  const text = readFileSync(packagePath('config/speaker.conf'), 'latin1');
  return setFile(system, SPEAKER_DROP_IN, text);
}

export function forbidSpeaker(system: System): Change[] {
  const folder = system.path(dirname(SPEAKER_DROP_IN));
  return setFile(system, SPEAKER_DROP_IN, undefined).map((change) => ({
    ...change,
    apply() {
      change.apply();
      // The user's own drop-ins may be in the same folder.
      if (readdirSync(folder).length === 0) rmdirSync(folder);
    },
  }));
}
