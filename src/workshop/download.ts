import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { zipSync } from 'fflate';
import { API_FOLDER, writeApiCopy } from '../authoring/api-copy';
import type { ProjectFolder } from './project-folder';

/** A zip file that holds the project as "pipocket new" would have made it, so its tests run too. */
export function zipOf(name: string, folder: ProjectFolder): Uint8Array {
  const files = folder.list().map(({ path }) => [path, folder.read(path).bytes] as const);
  const named = [...files, ...apiCopy()].map(([path, bytes]) => [`${name}/${path}`, bytes]);
  // The large files are PNGs, which are compressed already.
  return zipSync(Object.fromEntries(named), { level: 0 });
}

function apiCopy(): [string, Buffer][] {
  const folder = mkdtempSync(join(tmpdir(), 'pipocket-api-'));
  try {
    writeApiCopy(folder);
    return readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [
        `${API_FOLDER}/${path.replaceAll(sep, '/')}`,
        readFileSync(join(folder, path)),
      ]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
