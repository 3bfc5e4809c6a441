// pipocket's one word on the kernel's command line: a larger spidev buffer, for fewer calls a frame.
import { Fault } from '../../drivers/fault';

export const CMDLINE_TXT = '/boot/firmware/cmdline.txt';

const BUFFER_BYTES = 32768;
// The file has no comments to mark the word with. Hexadecimal tells it from one the user wrote.
const WORD = ` spidev.bufsiz=0x${BUFFER_BYTES.toString(16)}`;

/** The file with the buffer set, unless the user has asked for one as large. */
export function withBuffer(text: string): string {
  const [line] = text.split(/\r?\n/);
  if (!line.includes('root=')) {
    throw new Fault(
      CMDLINE_TXT,
      'its first line, which is all that the Pi reads, has no "root=".',
      'Put every setting on the first line, then try again.',
    );
  }
  const inForce = [...line.matchAll(/\bspidev\.bufsiz=(\S+)/g)].at(-1)?.[1];
  if (Number(inForce) >= BUFFER_BYTES) return text;
  return withoutBuffer(text).replace(/[ \t]*(\r?\n|$)/, `${WORD}$&`);
}

export function withoutBuffer(text: string): string {
  return text.replace(new RegExp(`${WORD}(?!\\S)`, 'g'), '');
}
