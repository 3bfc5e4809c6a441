// What the page checks before it sends a file. The server checks all of it again.
import type { Buffer } from 'buffer';
import { LIMITS as ASSET_LIMITS } from '../../authoring/assets/limits';
import type { Size } from '../../graphics/geometry';
import { type FileEntry, LIMITS, PICTURE_FILE, TEXT_FILE } from '../protocol';
import { Problem } from './language';

const MIB = 1 << 20;
const PNG_START = '\x89PNG\r\n\x1a\n\0\0\0\rIHDR';

export function checkName(path: string): void {
  if (!TEXT_FILE.test(path) && !PICTURE_FILE.test(path))
    throw new Problem({
      en: `${path}: a project cannot hold this kind of file. Use code (.ts), a picture (.png), a map (.tmx, .tmj, .tsx) or a text (.json, .md, .txt).`,
      fr: `${path} : un projet ne peut pas contenir ce type de fichier. Utilisez du code (.ts), une image (.png), une carte (.tmx, .tmj, .tsx) ou un texte (.json, .md, .txt).`,
    });
  if (path.length > LIMITS.pathLength || path.split('/').length - 1 > LIMITS.depth)
    throw new Problem({
      en: `This name is too long. The limit is ${LIMITS.pathLength} characters and ${LIMITS.depth} folders.`,
      fr: `Ce nom est trop long. La limite est de ${LIMITS.pathLength} caractères et ${LIMITS.depth} dossiers.`,
    });
}

export function checkSize(name: string, bytes: number, mostMiB = LIMITS.fileMiB): void {
  if (bytes > mostMiB * MIB)
    throw new Problem({
      en: `${name} is too large. The limit is ${mostMiB} MiB.`,
      fr: `${name} est trop gros. La limite est de ${mostMiB} Mio.`,
    });
}

export function checkRoom(files: FileEntry[], path: string, bytes: number): void {
  checkSize(path, bytes);
  const others = files.filter((file) => file.path !== path);
  const before = files.find((file) => file.path === path);
  const total = others.reduce((sum, file) => sum + file.bytes, bytes);
  const isTooLarge = total > LIMITS.projectMiB * MIB && bytes > (before?.bytes ?? 0);
  if (isTooLarge || (!before && others.length >= LIMITS.files))
    throw new Problem({
      en: `${path} does not fit. A project holds ${LIMITS.files} files and ${LIMITS.projectMiB} MiB. Delete a file first.`,
      fr: `Il n’y a pas de place pour ${path}. Un projet contient ${LIMITS.files} fichiers et ${LIMITS.projectMiB} Mio. Supprimez d’abord un fichier.`,
    });
}

export function checkPictureSize(name: string, { width, height }: Size): void {
  const side = ASSET_LIMITS.pictureSide;
  if (width * height > side * side)
    throw new Problem({
      en: `${name} has ${width}×${height} pixels, and the limit is ${side}×${side}. Make it smaller.`,
      fr: `${name} fait ${width}×${height} pixels, et la limite est de ${side}×${side}. Réduisez cette image.`,
    });
}

export function checkPng(name: string, bytes: Buffer): void {
  if (bytes.length < 33 || bytes.toString('latin1', 0, PNG_START.length) !== PNG_START)
    throw new Problem({
      en: `${name} is not a PNG picture. Export it as PNG from an image editor.`,
      fr: `${name} n’est pas une image PNG. Exportez-la en PNG depuis un éditeur d’images.`,
    });
  checkPictureSize(name, { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) });
}
