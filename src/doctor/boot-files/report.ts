// What the boot files mean for one wiring. Start reading this folder here.
import { Fault, UnavailableFault } from '../../../drivers/fault';
import type { Wiring } from '../../../drivers/wiring';
import { attempt } from '../../system/attempt';
import { readSmallFile } from '../../system/small-file';
import { type Clash, describeClash, findClashes } from './clashes';
import { CONFIG_TXT, type ReadFile } from './lines';
import { type BootSettings, isOn, readBootSettings } from './settings';

const MOST_KIB = 1024;

/** The firmware ignores a file that it cannot read, and so does this. */
export function readIfPossible(path: string): string | undefined {
  return attempt(() => readSmallFile(path, MOST_KIB).toString('latin1'));
}

export class BootReport {
  readonly hasConfigTxt: boolean;
  readonly settings: BootSettings;
  private readonly all: Clash[];

  /** `spiDriver` is the kernel driver that holds the screen's SPI device now, if there is one. */
  constructor(wiring: Wiring, spiDriver?: string, read: ReadFile = readIfPossible) {
    this.hasConfigTxt = read(CONFIG_TXT) !== undefined;
    this.settings = readBootSettings(read);
    this.all = findClashes(this.settings, wiring, spiDriver);
  }

  /** A line can clash in many ways, but one report for each line is enough. Certain ones come first. */
  get clashes(): Clash[] {
    const sorted = [...this.all].sort((a, b) => Number(b.isCertain) - Number(a.isCertain));
    const places = sorted.map(({ place }) => `${place.file}:${place.line}`);
    return sorted.filter((_, index) => places.indexOf(places[index]) === index);
  }

  /** The drivers do not read config.txt, so their advice is general. This makes the advice exact. */
  explain(error: unknown): unknown {
    if (!(error instanceof UnavailableFault)) return error;
    const { part, problem, wanted } = error;
    const causes = this.all.filter(({ about, pin }) => wanted === about || wanted === pin);
    const advice =
      causes.map((cause) => `${describeClash(cause)} ${cause.fix}`).join('\n') ||
      this.adviceIfTurnedOn(error);
    return advice ? new Fault(part, problem, advice) : error;
  }

  private adviceIfTurnedOn({ wanted, isOff }: UnavailableFault): string | undefined {
    const setting = this.settings.base.get(wanted === 'SPI' ? 'spi' : 'i2c_arm');
    if (!isOff || !setting?.line.isCertain || !isOn(setting)) return undefined;
    const { file, line } = setting.line.place;
    const otherwise =
      wanted === 'I2C'
        ? 'add "i2c-dev" to /etc/modules, or run scripts/install.sh'
        : `look in ${CONFIG_TXT} for a dtoverlay line that uses SPI`;
    return `Line ${line} of ${file} already turns ${wanted} on, so reboot. If you have rebooted, ${otherwise}.`;
  }
}
