import { existsSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { ConfigFault } from '../../drivers/fault';
import type { ButtonName, Wiring } from '../../drivers/wiring';
import type { Language } from '../graphics/phrase';
import { packagePath } from '../system/paths';
import { checkedKeys, checkScreenSize } from './checks';
import { ConfigMistake, MISTAKES } from './mistakes';
import type { Keys } from './schema';
import { readToml, type Table } from './toml';

export const SYSTEM_CONFIG = '/etc/pipocket/config.toml';
const DEFAULT_BOARD = 'reference';

export interface Config extends Wiring {
  board: string;
  /** The user's file, if there is one. */
  file?: string;
  /** The game to boot into. */
  game?: string;
  language?: Language;
}

export interface ConfigFlags {
  board?: string;
  config?: string;
}

export function boardNames(): string[] {
  return readdirSync(packagePath('config/boards')).map((file) => basename(file, '.toml'));
}

/** The user's file, if there is one. */
export function configFile(flags: ConfigFlags): string | undefined {
  return flags.config ?? (existsSync(SYSTEM_CONFIG) ? SYSTEM_CONFIG : undefined);
}

/** Reads the board's profile and the user's file. `--board` overrides the file's `board`. */
export function loadConfig(flags: ConfigFlags = {}): Config {
  const file = configFile(flags);
  const user = file === undefined ? {} : readToml(file);
  const { board, profile } = readProfile(flags.board, user, file);
  const keys = checkedKeys(profile, user, file ?? board);
  checkScreenSize(keys, file ?? board);
  return { board, file, game: keys.game, language: keys.language, ...wiringFrom(keys) };
}

export function readProfile(
  flag: string | undefined,
  user: Table,
  file?: string,
): { board: string; profile: Table } {
  const board = flag?.toLowerCase() ?? String(user.board ?? DEFAULT_BOARD);
  if (boardNames().includes(board))
    return { board, profile: readToml(packagePath('config/boards', `${board}.toml`)) };
  const mistake = MISTAKES.unknownBoard(board, boardNames());
  throw flag === undefined
    ? new ConfigMistake(file!, mistake)
    : new ConfigFault('--board', ...mistake.en);
}

function wired(pin: number | 'none'): number | undefined {
  return pin === 'none' ? undefined : pin;
}

export function screenFrom(screen: Keys['screen']): Wiring['screen'] {
  return {
    width: screen.width,
    height: screen.height,
    rotation: screen.rotation,
    offsetX: screen.offset_x,
    offsetY: screen.offset_y,
    bgr: screen.bgr,
    invert: screen.invert,
    chipSelect: screen.chip_select,
    mode: screen.spi_mode,
    speedHz: Math.round(screen.speed_mhz * 1e6),
    callUs: screen.call_us,
    hardwareScroll: screen.hardware_scroll,
    dc: screen.dc,
    reset: wired(screen.reset),
    backlight: wired(screen.backlight),
  };
}

function wiringFrom({ screen, stick, buttons, sound }: Keys): Wiring {
  const fitted = Object.entries(buttons).filter(([, pin]) => pin !== 'none');
  return {
    screen: screenFrom(screen),
    stick: stick.enabled
      ? {
          address: stick.address,
          x: { channel: stick.x_channel, invert: stick.invert_x },
          y: { channel: stick.y_channel, invert: stick.invert_y },
          deadZone: stick.dead_zone,
        }
      : undefined,
    buttons: Object.fromEntries(fitted) as Partial<Record<ButtonName, number>>,
    piezo: wired(sound.piezo),
    speaker: sound.speaker === 'none' ? undefined : sound.speaker,
  };
}
