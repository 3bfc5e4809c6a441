import { parse, TomlError } from 'smol-toml';
import { codeOf, ConfigFault, messageOf } from '../../drivers/fault';
import { readSmallFile } from '../system/small-file';

export type Table = Record<string, unknown>;

const MOST_KIB = 64;

export function isTable(value: unknown): value is Table {
  return (
    typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date)
  );
}

/** Reads a TOML file. Keys and words may be in any letter case, and come back in lower case. */
export function readToml(file: string): Table {
  const text = readText(file);
  try {
    return lowerCased(parse(text), file);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const reason = error.message.split('\n')[0].replace('Invalid TOML document: ', '');
    throw new ConfigFault(
      file,
      `line ${error.line} is not valid TOML (${reason}).\n${error.codeblock.trimEnd()}`,
      'Write each key once, as key = value. Put words in straight "quotes". Write true and false in lower case.',
    );
  }
}

function readText(file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readSmallFile(file, MOST_KIB));
  } catch (error) {
    if (codeOf(error) === 'ERR_ENCODING_INVALID_ENCODED_DATA') {
      throw new ConfigFault(
        file,
        'this is not UTF-8 text.',
        'Save it again with the encoding UTF-8.',
      );
    }
    const reason = codeOf(error) === 'ENOENT' ? 'there is no such file' : messageOf(error);
    throw new ConfigFault(
      file,
      `cannot be read: ${reason}.`,
      'Check the path and its permissions.',
    );
  }
}

function lowerCased(table: Table, file: string): Table {
  const entries = new Map<string, unknown>();
  for (const [written, value] of Object.entries(table)) {
    const key = written.toLowerCase();
    if (entries.has(key)) {
      throw new ConfigFault(
        file,
        `${key} is written twice, with different capital letters.`,
        'Keep one of them.',
      );
    }
    if (isTable(value)) entries.set(key, lowerCased(value, file));
    else entries.set(key, typeof value === 'string' ? value.trim().toLowerCase() : value);
  }
  return Object.fromEntries(entries);
}
