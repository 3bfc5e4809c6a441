import { existsSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { ConfigFault } from '../../drivers/fault';
import type { ButtonName, Wiring } from '../../drivers/wiring';
import type { Language } from '../graphics/phrase';
import { packagePath } from '../system/paths';
import { checkedKeys } from './checks';
import type { Keys } from './schema';
import { readToml } from './toml';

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

/** Reads the board's profile and the user's file. `--board` overrides the file's `board`. */
export function loadConfig(flags: ConfigFlags = {}): Config {
  const file = flags.config ?? (existsSync(SYSTEM_CONFIG) ? SYSTEM_CONFIG : undefined);
  const user = file === undefined ? {} : readToml(file);
  const board = flags.board?.toLowerCase() ?? String(user.board ?? DEFAULT_BOARD);
  if (!boardNames().includes(board)) {
    throw new ConfigFault(
      flags.board === undefined ? file! : '--board',
      `there is no board called "${board}".`,
      `Choose one of: ${boardNames().join(', ')}.`,
    );
  }
  const profile = packagePath('config/boards', `${board}.toml`);
  const keys = checkedKeys(readToml(profile), user, file ?? profile);
  return { board, file, game: keys.game, language: keys.language, ...wiringFrom(keys) };
}

function wired(pin: number | 'none'): number | undefined {
  return pin === 'none' ? undefined : pin;
}

function wiringFrom({ screen, stick, buttons, sound }: Keys): Wiring {
  const fitted = Object.entries(buttons).filter(([, pin]) => pin !== 'none');
  return {
    screen: {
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
      dc: screen.dc,
      reset: wired(screen.reset),
      backlight: wired(screen.backlight),
    },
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
  };
}
