// Lets Jest import pictures and maps.
import { createHash } from 'node:crypto';
import { convert } from './convert';
import { isJsonMap, JSON_FILE } from './kinds';
import { AssetError } from './limits';
import { commonJs } from './module';

function process(text: string, file: string): { code: string } {
  try {
    if (!JSON_FILE.test(file)) return { code: commonJs(convert(file)) };
    return { code: isJsonMap(text) ? convert(file).json : text };
  } catch (error) {
    throw error instanceof AssetError ? new Error(`${error.file}: ${error.message}`) : error;
  }
}

/** Jest's own key would not change when a map's tileset does. */
function getCacheKey(text: string, file: string): string {
  return createHash('sha256').update(process(text, file).code).digest('hex').slice(0, 32);
}

export default { process, getCacheKey };
