// The lines that turn off a bus that the console needs, or give its device to a kernel driver.
import type { Wiring } from '../../../drivers/wiring';
import type { Wording } from '../../config/mistakes';
import { type Clash, clash, doubtful } from './clash';
import { chipSelectCount, SPI0, spiOverlay } from './needed-pins';
import { claimsOf } from './overlays';
import { type BootSettings, isOn, type Setting } from './settings';

const SCREEN: Wording = { en: 'the screen', fr: "l'écran" };
const STICK: Wording = { en: 'the stick', fr: 'le stick' };

function turnedOff(bus: 'SPI' | 'I2C', setting: Setting | undefined, part: Wording): Clash[] {
  if (!setting || isOn(setting)) return [];
  const problem = {
    en: `turns ${bus} off, but ${part.en} needs ${bus}.`,
    fr: `désactive le bus ${bus}, mais ${part.fr} en a besoin.`,
  };
  const fix = {
    en: 'Change that "off" to "on", or remove it.',
    fr: 'Remplacez ce "off" par "on", ou supprimez-le.',
  };
  return [clash(bus, setting.line, problem, fix)];
}

const isOtherBus = (param: string): boolean => /^i2c(?!1$)/.test(param);

export function i2cClashes({ base, overlays }: BootSettings, { stick }: Wiring): Clash[] {
  if (!stick) return [];
  const adcDrivers = overlays.filter(({ name, params }) => {
    const isAdc = /^ads1[01]15$/.test(name);
    const isOnTheBus = isAdc || (name === 'i2c-sensor' && ![...params.keys()].some(isOtherBus));
    return isOnTheBus && Number(params.get('addr')?.value ?? (isAdc && 0x48)) === stick.address;
  });
  const problem = {
    en: "gives the address of the stick's ADS1115 to a kernel driver.",
    fr: "donne l'adresse de l'ADS1115 du stick à un pilote du noyau.",
  };
  return [
    ...turnedOff('I2C', base.get('i2c_arm'), STICK),
    ...adcDrivers.map(({ line }) => clash('I2C', line, problem)),
  ];
}

export function spiClashes(settings: BootSettings, { screen }: Wiring): Clash[] {
  const device = `/dev/spidev0.${screen.chipSelect}`;
  const problem = {
    en: `takes ${device} for a kernel driver, but pipocket needs it for the screen.`,
    fr: `donne ${device} à un pilote du noyau, mais pipocket en a besoin pour l'écran.`,
  };
  const takers = settings.overlays
    .flatMap((overlay) => claimsOf(overlay, settings.pi).spi)
    .filter(({ number }) => number === screen.chipSelect);
  return [
    ...turnedOff('SPI', settings.base.get('spi'), SCREEN),
    ...takers.map(({ line }) => clash('SPI', line, problem)),
    ...chipSelectClashes(settings, screen),
  ];
}

function chipSelectClashes(settings: BootSettings, { chipSelect }: Wiring['screen']): Clash[] {
  const overlay = spiOverlay(settings);
  if (!overlay) return [];
  const en = `the screen's chip select, CE${chipSelect}`;
  const fr = `la ligne CE${chipSelect} de l'écran`;
  if (chipSelectCount(overlay) <= chipSelect) {
    const removal = clash('SPI', overlay.line, { en: `removes ${en}.`, fr: `supprime ${fr}.` });
    // Without chip selects /dev/spidev0.0 still exists, and a screen with no CS pin still works.
    return [chipSelect === 0 ? doubtful(removal) : removal];
  }
  if (overlay.name.endsWith('-inverted'))
    return [clash('SPI', overlay.line, { en: `inverts ${en}.`, fr: `inverse ${fr}.` })];
  const param = `cs${chipSelect}_pin`;
  const moved = overlay.params.get(param);
  if (!moved || Number(moved.value) === SPI0.chipSelects[chipSelect]) return [];
  const problem = {
    en: `moves ${en}, to GPIO ${moved.value}.`,
    fr: `déplace ${fr} vers le GPIO ${moved.value}.`,
  };
  const fix = {
    en: `If the CS wire is not on that pin, remove ${param} from the line.`,
    fr: `Si le fil CS n'est pas sur cette broche, retirez ${param} de la ligne.`,
  };
  return [doubtful(clash('SPI', moved.line, problem, fix))];
}

/** A driver holds the screen, and no known overlay explains that. Any unknown overlay may be why. */
export function suspects({ overlays, pi }: BootSettings, driver: string): Clash[] {
  const problem = {
    en: `may be what loads the kernel driver ${driver}, which holds the screen.`,
    fr: `charge peut-être le pilote ${driver}, qui occupe l'écran.`,
  };
  const fix = {
    en: 'If it is for a screen, remove that line, or put # in front of it.',
    fr: 'Si cette ligne sert à un écran, supprimez-la, ou mettez # devant.',
  };
  return overlays
    .filter((overlay) => !claimsOf(overlay, pi).isKnown)
    .map(({ line }) => doubtful(clash('SPI', line, problem, fix)));
}
