// The mistakes that a config can have. Each message says how to fix the mistake.
import * as v from 'valibot';
import { ConfigFault } from '../../drivers/fault';
import { type Keys, SCHEMA, SECTIONS, TOP_LEVEL } from './schema';
import { isTable, type Table } from './toml';

const BUS_LINES: Record<string, number[]> = { I2C: [2, 3], SPI: [7, 8, 9, 10, 11] };
const MEMORY = { width: 240, height: 320 };

/** Lets the user's keys override the board's keys, and checks the result. Errors name `file`. */
export function checkedKeys(board: Table, user: Table, file: string): Keys {
  const merged = { ...board, ...user };
  for (const section of Object.keys(SECTIONS)) {
    const overrides = user[section] ?? {};
    if (!isTable(overrides)) {
      throw new ConfigFault(
        file,
        `${section} is a section, not a key.`,
        `Write [${section}] on a line of its own, with its keys under it.`,
      );
    }
    merged[section] = { ...(board[section] as Table), ...overrides };
  }
  const result = v.safeParse(SCHEMA, merged);
  if (!result.success) throw faultFor(result.issues[0], file);
  checkGlass(result.output.screen, file);
  checkChannels(result.output.stick, file);
  checkPins(result.output, user, file);
  return result.output;
}

function faultFor(issue: v.BaseIssue<unknown>, file: string): ConfigFault {
  const path = issue.path!.map((item) => String(item.key));
  if (issue.expected === 'never') {
    return new ConfigFault(
      file,
      `${path.join('.')} is not a key that pipocket knows.`,
      fixForUnknown(path),
    );
  }
  const written = JSON.stringify(issue.input);
  return new ConfigFault(
    file,
    `${path.join('.')} cannot be ${written}.`,
    `It must be ${issue.message}.`,
  );
}

function fixForUnknown(path: string[]): string {
  const key = path.at(-1)!;
  const sections = Object.entries(SECTIONS);
  if (key in TOP_LEVEL) return `Move ${key} to the top of the file, above every [section].`;
  const home = sections.find(([, keys]) => Object.hasOwn(keys, key));
  if (home) return `Move ${key} under [${home[0]}].`;
  const here = sections.find(([name]) => path.length > 1 && name === path[0]);
  const known = here
    ? Object.keys(here[1])
    : [...Object.keys(TOP_LEVEL), ...sections.map(([name]) => `[${name}]`)];
  return `Remove it, or change it to one of: ${known.join(', ')}.`;
}

function checkGlass(screen: Keys['screen'], file: string): void {
  for (const [offset, side] of [
    ['offset_x', 'width'],
    ['offset_y', 'height'],
  ] as const) {
    const most = MEMORY[side] - screen[side];
    if (screen[offset] <= most) continue;
    throw new ConfigFault(
      file,
      `screen.${offset} = ${screen[offset]} puts a ${side} of ${screen[side]} past the ST7789's ${MEMORY[side]} pixels.`,
      `Make it ${most} at most, or correct screen.${side}. Both are measured at rotation 0.`,
    );
  }
}

function checkChannels(stick: Keys['stick'], file: string): void {
  if (stick.x_channel !== stick.y_channel) return;
  throw new ConfigFault(
    file,
    `stick.x_channel and stick.y_channel are both ${stick.x_channel}.`,
    'Give each axis its own input. To swap the axes, set x_channel = 1 and y_channel = 0.',
  );
}

function checkPins({ screen, buttons, sound }: Keys, user: Table, file: string): void {
  const { dc, reset, backlight } = screen;
  const holders = new Map<number, string>();
  for (const [section, pins] of Object.entries({
    screen: { dc, reset, backlight },
    buttons,
    sound,
  })) {
    for (const [name, pin] of Object.entries(pins)) {
      if (pin === 'none') continue;
      const isUsers = Object.hasOwn((user[section] ?? {}) as Table, name);
      const key = `${section}.${name}${isUsers ? '' : " (the board's)"}`;
      const bus = Object.keys(BUS_LINES).find((each) => BUS_LINES[each].includes(pin));
      if (bus) {
        throw new ConfigFault(
          file,
          `${key} is GPIO ${pin}, which belongs to the ${bus} bus.`,
          'Choose a pin other than 2, 3 and 7 to 11. Pins are BCM numbers, not header pin numbers.',
        );
      }
      if (holders.has(pin)) {
        throw new ConfigFault(
          file,
          `${holders.get(pin)} and ${key} are both GPIO ${pin}.`,
          'Give one of them another pin, or "none" if it is not wired.',
        );
      }
      holders.set(pin, key);
    }
  }
}
