// Puts the user's keys together with the board's keys, and checks the result.
import * as v from 'valibot';
import { ConfigMistake, type Explanation, keyName, MISTAKES, type Wording } from './mistakes';
import { type Keys, SCHEMA, SECTIONS, TOP_LEVEL, wantedBy } from './schema';
import { isTable, type Table } from './toml';

const BUS_LINES: Record<string, number[]> = { I2C: [2, 3], SPI: [7, 8, 9, 10, 11] };
const MEMORY = { width: 240, height: 320 };
/** The menus and the games need this many pixels each way. */
const LEAST_SIDE = 240;
/** A 240×280 screen shows the middle of the memory. */
const GLASS_280 = { height: 280, offset_y: 20 };

/** Lets the user's keys override the board's keys, and checks the result. Errors name `file`. */
export function checkedKeys(board: Table, user: Table, file: string): Keys {
  const notASection = Object.keys(SECTIONS).find((name) => !isTable(user[name] ?? {}));
  if (notASection) throw new ConfigMistake(file, MISTAKES.notAKey(notASection));
  const result = v.safeParse(SCHEMA, merged(board, user));
  if (!result.success) throw new ConfigMistake(file, explainIssue(result.issues[0]));
  const keys = result.output;
  const mistake = glassMistake(keys.screen) ?? channelMistake(keys) ?? pinMistake(keys, user);
  if (mistake) throw new ConfigMistake(file, mistake);
  return keys;
}

export function checkScreenSize({ screen: { width, height } }: Keys, file: string): void {
  if (Math.min(width, height) >= LEAST_SIDE) return;
  const mistake = MISTAKES.smallScreen(`${width}×${height}`, `${LEAST_SIDE}×${LEAST_SIDE}`);
  throw new ConfigMistake(file, mistake);
}

/** The keys of one section. A number, true or false works with quotes as it does without them. */
export function sectionOf(table: Table, name: string): Table {
  const unquoted = (value: unknown): unknown => {
    if (value === 'true' || value === 'false') return value === 'true';
    const isNumber = typeof value === 'string' && /^(\d*\.?\d+|0x[\da-f]+)$/.test(value);
    return isNumber ? Number(value) : value;
  };
  const entries = Object.entries(isTable(table[name]) ? table[name] : {});
  return Object.fromEntries(entries.map(([key, value]) => [key, unquoted(value)]));
}

export function merged(board: Table, user: Table): Table {
  const [screen, stick, buttons, sound] = ['screen', 'stick', 'buttons', 'sound'].map((name) => ({
    ...sectionOf(board, name),
    ...sectionOf(user, name),
  }));
  if (screen.height === GLASS_280.height) screen.offset_y ??= GLASS_280.offset_y;
  // The board's speaker is left out if the user has given its pin to something else.
  const otherPins = [screen.dc, screen.reset, screen.backlight, ...Object.values(buttons)];
  if (!('piezo' in sectionOf(user, 'sound')) && otherPins.includes(sound.piezo)) delete sound.piezo;
  return { ...board, ...user, screen, stick, buttons, sound };
}

function explainIssue(issue: v.BaseIssue<unknown>): Explanation {
  const path = issue.path!.map((item) => String(item.key));
  const [name, key] = [path.join('.'), path.at(-1)!];
  const sections = Object.entries<Record<string, v.GenericSchema>>(SECTIONS);
  const here = sections.find(([section]) => path.length > 1 && section === path[0])?.[1];
  if (issue.expected !== 'never') {
    const schema = here?.[key] ?? TOP_LEVEL[key as keyof typeof TOP_LEVEL];
    return MISTAKES.badValue(name, JSON.stringify(issue.input), wantedBy(schema));
  }
  if (Object.hasOwn(TOP_LEVEL, key)) return MISTAKES.belongsAtTop(name, key);
  const home = sections.find(([, keys]) => Object.hasOwn(keys, key));
  if (home) return MISTAKES.belongsUnder(name, key, home[0]);
  const atTop = [...Object.keys(TOP_LEVEL), ...sections.map(([section]) => `[${section}]`)];
  return MISTAKES.unknownKey(name, here ? Object.keys(here) : atTop);
}

export function glassMistake(screen: Keys['screen']): Explanation | undefined {
  for (const [offset, side] of [
    ['offset_x', 'width'],
    ['offset_y', 'height'],
  ] as const) {
    const most = MEMORY[side] - screen[side];
    if (screen[offset] > most) return MISTAKES.pastMemory(offset, screen[offset], side, most);
  }
  return undefined;
}

function channelMistake({ stick }: Keys): Explanation | undefined {
  return stick.x_channel === stick.y_channel ? MISTAKES.sameChannel(stick.x_channel) : undefined;
}

export function busOf(pin: number): string | undefined {
  return Object.keys(BUS_LINES).find((bus) => BUS_LINES[bus].includes(pin));
}

function pinMistake({ screen, buttons, sound }: Keys, user: Table): Explanation | undefined {
  const { dc, reset, backlight } = screen;
  const sections = { screen: { dc, reset, backlight }, buttons, sound: { piezo: sound.piezo } };
  const holders = new Map<number, Wording>();
  for (const [section, pins] of Object.entries(sections)) {
    for (const [name, pin] of Object.entries(pins)) {
      if (pin === 'none') continue;
      const key = keyName(`${section}.${name}`, name in sectionOf(user, section));
      const bus = busOf(pin);
      if (bus) return MISTAKES.busPin(key, pin, bus);
      if (holders.has(pin)) return MISTAKES.samePin(holders.get(pin)!, key, pin);
      holders.set(pin, key);
    }
  }
  return undefined;
}
