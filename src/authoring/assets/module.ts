// Writes a converted picture or map as a module.

export interface Asset {
  /** The packed data. */
  json: string;
  /** The paths of the pictures that it needs. The expression calls them import0, import1 and so on. */
  imports: string[];
  /** The code for the module's value. `data` is the code that gives the value of `json`. */
  expression(data: string): string;
}

const quoted = JSON.stringify;

/** For a bundle. The data is outside every function, because V8 would read it again for each one. */
export function esModule({ json, imports, expression }: Asset): string {
  return [
    'import * as pipocket from "pipocket";',
    ...imports.map((path, index) => `import import${index} from ${quoted(path)};`),
    `const json = ${quoted(json)};`,
    `export default ${expression('JSON.parse(json)')};\n`,
  ].join('\n');
}

/** With a `dataFile`, the module does not hold its data. It reads that file at first use. */
export function commonJs({ json, imports, expression }: Asset, dataFile?: string): string {
  const data = dataFile ? `require(${quoted(dataFile)})` : `JSON.parse(${quoted(json)})`;
  return [
    'const pipocket = require("pipocket");',
    ...imports.map((path, index) => `const import${index} = require(${quoted(path)});`),
    `module.exports = ${expression(data)};\n`,
  ].join('\n');
}
