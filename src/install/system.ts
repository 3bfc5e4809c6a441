import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** The system being installed on. Tests pass a scratch folder. */
export interface System {
  /** Where an absolute path of that system is. */
  path(file: string): string;
  /** Runs a program, with no shell, and throws what it printed if it fails. */
  run(...command: string[]): void;
}

export function run(program: string, ...args: string[]): void {
  const { error, status, stderr } = spawnSync(program, args, { encoding: 'utf8' });
  if (error) throw error;
  if (status !== 0) throw new Error(stderr.trim() || `${program} failed.`);
}

/** Files are read and written as Latin-1, which keeps every byte whatever the real encoding. */
export function read(system: System, file: string): string | undefined {
  const path = system.path(file);
  return existsSync(path) ? readFileSync(path, 'latin1') : undefined;
}
