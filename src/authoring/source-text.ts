// Writes values as source code that a person can read.

/** Finished code, a list, or an object. */
export type Source = string | Source[] | { fields: [key: string, value: Source][] };

const LINE_LENGTH = 100;

/** Code for a value that is not an object. */
export function literalOf(value: unknown): string {
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'string') return Object.is(value, -0) ? '-0' : String(value);
  return `'${JSON.stringify(value).slice(1, -1).replaceAll("'", "\\'")}'`;
}

export function keyText(key: string): string {
  return /^[a-z_$][\w$]*$/i.test(key) ? key : literalOf(key);
}

/** Fields that are `undefined` are left out. */
export function sourceOfData(data: unknown): Source {
  if (typeof data !== 'object' || data === null) return literalOf(data);
  if (Array.isArray(data)) return data.map(sourceOfData);
  const entries = Object.entries(data).filter(([, value]) => value !== undefined);
  return { fields: entries.map(([key, value]) => [keyText(key), sourceOfData(value)]) };
}

export function oneLine(source: Source): string {
  if (typeof source === 'string') return source;
  if (Array.isArray(source)) return `[${source.map(oneLine).join(', ')}]`;
  const fields = source.fields.map(([key, value]) => `${key}: ${oneLine(value)}`);
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

/** Puts `source` between two pieces of code, on several lines if one would be too long. */
export function laidOut(before: string, source: Source, after: string): string {
  const line = before + oneLine(source) + after;
  if (line.length <= LINE_LENGTH || typeof source === 'string') return line;
  const indent = /^ */.exec(before)![0];
  const inner = `${indent}  `;
  if (!Array.isArray(source)) {
    const lines = source.fields.map(([key, value]) => laidOut(`${inner}${key}: `, value, ','));
    return [`${before}{`, ...lines, `${indent}}${after}`].join('\n');
  }
  const lines = source.every((item) => typeof item === 'string')
    ? filled(source, inner)
    : source.map((item) => laidOut(inner, item, ','));
  return [`${before}[`, ...lines, `${indent}]${after}`].join('\n');
}

function filled(items: string[], indent: string): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const longer = `${lines.at(-1)} ${item},`;
    if (lines.length > 0 && longer.length <= LINE_LENGTH) lines[lines.length - 1] = longer;
    else lines.push(`${indent}${item},`);
  }
  return lines;
}
