import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NO_SAVES, readSaves, type SaveData } from '../storage/save-file';
import { attempt } from '../system/attempt';

/** Reads the saves in a state folder, and never changes them. They may belong to the service. */
export function peekSaves(folder: string): SaveData {
  const bytes = attempt(() => readFileSync(join(folder, 'saves.json')));
  const reading = bytes && readSaves(new TextDecoder().decode(bytes));
  return reading && reading !== 'newer' ? reading.data : NO_SAVES;
}
