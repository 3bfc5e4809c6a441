import { join } from 'node:path';
import { PNG } from 'pngjs';
import * as pipocket from '../../src';
import { bundle } from '../../src/authoring/bundle';
import { scratch } from '../support/files';

/** Imports one file of a folder as a game does, through the bundler. `files` may be the folder. */
export async function imported(name, files) {
  const folder = typeof files === 'string' ? files : scratch(files);
  const source = `export { default } from ${JSON.stringify(join(folder, name))};`;
  const { code } = await bundle(join(scratch({ 'game.ts': source }), 'game.ts'));
  const module = { exports: {} };
  new Function('module', 'require', code)(module, () => pipocket);
  return module.exports.default;
}

/** A PNG file. `pixelAt` gives red, green, blue and, if it likes, alpha. */
export function png(width, height, pixelAt) {
  const picture = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) {
    const [red, green, blue, alpha = 255] = pixelAt(at % width, Math.floor(at / width));
    picture.data.set([red, green, blue, alpha], 4 * at);
  }
  return PNG.sync.write(picture);
}

export function tmx(body, attributes = '', { width = 2, height = 2, tile = 8 } = {}) {
  return `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" ${attributes.includes('orientation') ? '' : 'orientation="orthogonal"'} width="${width}" height="${height}" tilewidth="${tile}" tileheight="${tile}" ${attributes}>
${body}
</map>`;
}
