import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export const SERVICE_FOLDER = '/var/lib/pipocket';

/** Where saves and added games live: the service's folder for it and under sudo, else the user's. */
export function stateFolder(): string {
  const { STATE_DIRECTORY, XDG_STATE_HOME } = process.env;
  if (STATE_DIRECTORY) return STATE_DIRECTORY;
  if (process.getuid?.() === 0 && existsSync(SERVICE_FOLDER)) return SERVICE_FOLDER;
  return join(XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'pipocket');
}

/** A line for someone who may have meant the service's games; empty if there is no service. */
export function sudoHint(): string {
  const hasOtherGames = existsSync(SERVICE_FOLDER) && stateFolder() !== SERVICE_FOLDER;
  return hasOtherGames
    ? '\nThe console that starts at boot has games of its own: use sudo for those.'
    : '';
}
