// The hotspot's unit, and the password that it keeps.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { HOTSPOT_STATE_FOLDER } from '../system/hotspot-unit';
import { packagePath } from '../system/paths';
import { HOTSPOT_UNIT } from '../system/systemd';
import { type Change, command, setFile } from './changes';
import type { System } from './system';

const UNIT_FILE = `/etc/systemd/system/${HOTSPOT_UNIT}`;

export function addHotspot(system: System): Change[] {
  return setFile(system, UNIT_FILE, readFileSync(packagePath('config', HOTSPOT_UNIT), 'latin1'));
}

export function removeHotspot(system: System): Change[] {
  if (!existsSync(system.path(UNIT_FILE))) return [];
  return [
    // The earlier Wi-Fi must come back while the program that does it is still there.
    command(system, ['systemctl', 'stop', HOTSPOT_UNIT]),
    // With a pattern, this works even if the unit has never failed.
    command(system, ['systemctl', 'reset-failed', `${HOTSPOT_UNIT}*`]),
    ...setFile(system, UNIT_FILE, undefined),
    {
      summary: `Remove ${HOTSPOT_STATE_FOLDER}`,
      apply: () => rmSync(system.path(HOTSPOT_STATE_FOLDER), { recursive: true, force: true }),
    },
  ];
}
