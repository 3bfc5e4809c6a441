import { existsSync, readFileSync } from 'node:fs';

const MODEL_FILE = '/sys/firmware/devicetree/base/model';

/** For example, "Raspberry Pi 4 Model B Rev 1.4". It is `undefined` on a machine that is not a Pi. */
export function piModel(): string | undefined {
  if (!existsSync(MODEL_FILE)) return undefined;
  const model = readFileSync(MODEL_FILE, 'utf8').replaceAll('\0', '');
  return model.startsWith('Raspberry Pi') ? model : undefined;
}
