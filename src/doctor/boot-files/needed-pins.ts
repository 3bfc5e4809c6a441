// The pins that a wiring needs.
import type { Wiring } from '../../../drivers/wiring';
import type { Wording } from '../../config/mistakes';
import { type BootSettings, isOn, type Overlay } from './settings';

export interface Need {
  /** It completes "The console uses this pin for…". */
  use: Wording;
  /** The config key that chose the pin. */
  key?: string;
}

export const SPI0 = { dataOut: 10, clock: 11, dataIn: 9, chipSelects: [8, 7] };

/** The overlay that sets SPI0's chip selects, if there is one. */
export function spiOverlay({ overlays }: BootSettings): Overlay | undefined {
  return overlays.findLast(({ name }) => /^spi0-(\d?cs)/.test(name));
}

export function chipSelectCount(overlay?: Overlay): number {
  return Number(/(\d)cs/.exec(overlay?.name ?? '')?.[1] ?? 2);
}

export function neededPins(settings: BootSettings, wiring: Wiring): Map<number, Need> {
  const { screen, stick, buttons, piezo } = wiring;
  const needed = new Map<number, Need>();
  const need = (pins: (number | undefined)[], en: string, fr: string, key?: string): void => {
    for (const pin of pins) if (pin !== undefined) needed.set(pin, { use: { en, fr }, key });
  };
  need(spiPins(settings), "the screen's SPI bus", "le bus SPI de l'écran");
  need(stick ? [2, 3] : [], "the stick's I2C bus", 'le bus I2C du stick');
  for (const key of ['dc', 'reset', 'backlight'] as const)
    need([screen[key]], `the screen's ${key} wire`, `le fil ${key} de l'écran`, key);
  for (const [key, pin] of Object.entries(buttons))
    need([pin], `the button "${key}"`, `le bouton "${key}"`, key);
  need([piezo], 'sound', 'le son', 'piezo');
  return needed;
}

/** If another driver takes any pin of the bus, the whole bus fails to start. */
function spiPins(settings: BootSettings): number[] {
  const overlay = spiOverlay(settings);
  const chipSelects = SPI0.chipSelects
    .slice(0, chipSelectCount(overlay))
    .filter((_, index) => !overlay?.params.has(`cs${index}_pin`));
  const dataIn = isOn(overlay?.params.get('no_miso')) ? [] : [SPI0.dataIn];
  return [SPI0.dataOut, SPI0.clock, ...dataIn, ...chipSelects];
}
