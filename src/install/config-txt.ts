// pipocket's one block in the firmware's config.txt. No line outside it is ever changed.
import { Fault } from '../../drivers/fault';
import { needsPullUp } from '../../drivers/header';
import type { Wiring } from '../../drivers/wiring';

export const CONFIG_TXT = '/boot/firmware/config.txt';

const BEGIN = '# BEGIN pipocket';
const END = '# END pipocket';
// Three bytes of byte order mark may come before the first.
const SECTIONS = /(?<=^(\xef\xbb\xbf)?[ \t]*)\[.*?\]/gm;

// The firmware's numbers for the alternate function that is PWM: Alt0 is 4 and Alt5 is 2.
const PWM_FUNCTION: Record<number, number> = { 12: 4, 13: 4, 18: 2, 19: 2 };

/** What the firmware must set up for this wiring. */
export function firmwareLines({ buttons, piezo }: Pick<Wiring, 'buttons' | 'piezo'>): string[] {
  const lines = [
    'dtparam=spi=on',
    'dtparam=i2c_arm=on',
    'dtparam=i2c_arm_baudrate=400000',
    'core_freq_fixed=1',
  ];
  const pulledUp = Object.values(buttons).filter(needsPullUp);
  if (pulledUp.length > 0) lines.push(`gpio=${pulledUp.sort((a, b) => a - b).join(',')}=ip,pu`);
  if (piezo !== undefined) {
    // Analogue audio uses the same PWM. It is turned off after the overlay, so that "audio" is
    // not taken for the HDMI parameter of the display overlay that comes earlier in the file.
    lines.push(`dtoverlay=pwm,pin=${piezo},func=${PWM_FUNCTION[piezo]}`, 'dtparam=audio=off');
  }
  return lines;
}

/** The file with these lines as its block: where the block was, or else at the end. */
export function withBlock(text: string, lines: string[]): string {
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const { before, after } = aroundBlock(text);
  const gap = before === '' || before.endsWith('\n') ? '' : newline;
  const block = [`${BEGIN} (the installer rewrites this block)`, '[all]', ...lines, END];
  return before + gap + block.map((line) => line + newline).join('') + after;
}

export function withoutBlock(text: string): string {
  const { before, after } = aroundBlock(text);
  // Settings added below the block owe their place under [all] to it.
  const lastSection = before.match(SECTIONS)?.at(-1) ?? '[all]';
  const next = after.match(/^[ \t]*[^#\s].*/m)?.[0] ?? '[all]';
  if (isAll(lastSection) || isAll(next)) return before + after;
  return before + (text.includes('\r\n') ? '[all]\r\n' : '[all]\n') + after;
}

function isAll(line: string): boolean {
  return line.trim().startsWith('[all]');
}

function aroundBlock(text: string): { before: string; after: string } {
  const lines = text.split(/(?<=\n)/);
  const [begins, ends] = [BEGIN, END].map((marker) =>
    lines.flatMap((line, index) => (line.includes(marker) ? [index] : [])),
  );
  const markers = [...begins, ...ends].sort((a, b) => a - b);
  if (markers.length === 0) return { before: text, after: '' };
  if (begins.length !== 1 || ends.length !== 1 || ends[0] <= begins[0]) {
    throw new Fault(
      CONFIG_TXT,
      `pipocket's block is damaged: see line ${markers.map((index) => index + 1).join(' and line ')}.`,
      `It needs one "${BEGIN}" line, then one "${END}". Mend or delete the block, then try again.`,
    );
  }
  return { before: lines.slice(0, begins[0]).join(''), after: lines.slice(ends[0] + 1).join('') };
}
