import { crop, frames, rgb, type Sprite } from 'pipocket';
import sheet from './blocks.png';

export const PAINT = {
  page: rgb(32, 24, 64),
  well: rgb(8, 8, 24),
  stripe: rgb(16, 16, 36),
  frame: rgb(120, 104, 200),
  label: rgb(176, 168, 224),
  danger: rgb(255, 64, 80),
};

/** The main colour of each kind of block, as in the sheet. */
export const BLOCK_COLOURS = [
  rgb(232, 56, 80),
  rgb(40, 176, 88),
  rgb(56, 120, 248),
  rgb(248, 192, 32),
  rgb(128, 132, 148),
];

export interface BlockArt {
  size: number;
  blocks: Sprite[];
  /** The shape on each block, without the block. */
  shapes: Sprite[];
}

/** The sheet has one row for each size. A row holds the five blocks and then their five shapes. */
function cutRow(y: number, size: number): BlockArt {
  const sprites = frames(crop(sheet, 0, y, 10 * size, size), size, size);
  return { size, blocks: sprites.slice(0, 5), shapes: sprites.slice(5) };
}

export const LARGE = cutRow(0, 24);
export const MEDIUM = cutRow(24, 18);
export const SMALL = cutRow(42, 12);
export const ICON = crop(sheet, 224, 38, 16, 16);
