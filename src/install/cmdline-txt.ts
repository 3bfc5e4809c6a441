// pipocket adds one setting to the kernel's command line. It makes spidev's buffer larger, so that
// a frame needs fewer calls.
import { Fault } from '../../drivers/fault';

export const CMDLINE_TXT = '/boot/firmware/cmdline.txt';

const BUFFER_BYTES = 32768;
// This file cannot hold comments. The number is in hexadecimal, to show that the installer wrote it.
const WORD = ` spidev.bufsiz=0x${BUFFER_BYTES.toString(16)}`;

/** The file with the buffer set, unless the user has already set one that is large enough. */
export function withBuffer(text: string): string {
  const [line] = text.split(/\r?\n/);
  if (!line.includes('root=')) {
    throw new Fault(
      CMDLINE_TXT,
      'its first line has no "root=". The Pi reads only the first line.',
      'Put every setting on the first line, then try again.',
    );
  }
  const current = [...line.matchAll(/\bspidev\.bufsiz=(\S+)/g)].at(-1)?.[1];
  if (Number(current) >= BUFFER_BYTES) return text;
  return withoutBuffer(text).replace(/[ \t]*(\r?\n|$)/, `${WORD}$&`);
}

export function withoutBuffer(text: string): string {
  return text.replace(new RegExp(`${WORD}(?!\\S)`, 'g'), '');
}
