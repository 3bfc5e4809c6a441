import { isUtf8 } from 'node:buffer';
import * as v from 'valibot';
import { AssetError } from '../limits';
import type { Sources } from '../sources';
import { parseXml } from './xml';

/** Reads a map, a tileset or a template, in XML or JSON. `onRoot` may refuse it early. */
export function readDocument(
  file: string,
  sources: Sources,
  onRoot: (fields: Record<string, unknown>) => void = () => {},
): unknown {
  const bytes = sources.read(file);
  if (!isUtf8(bytes))
    throw new AssetError(file, 'This file is not UTF-8 text. Save it again in Tiled.');
  const text = new TextDecoder().decode(bytes);
  if (/^\s*</.test(text)) return parseXml(file, text, onRoot);
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch {
    throw damaged(file, 'it is neither XML nor JSON');
  }
  onRoot(Object(document));
  return document;
}

export function checked<Output>(
  schema: v.GenericSchema<unknown, Output>,
  value: unknown,
  file: string,
): Output {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  throw damaged(file, `"${v.getDotPath(issues[0]) ?? 'the content'}" is missing or wrong`);
}

export function damaged(file: string, detail: string): AssetError {
  return new AssetError(file, `This file is damaged: ${detail}. Save it again in Tiled.`);
}
