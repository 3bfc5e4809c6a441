// The lines that take a pin which the console needs, or set it up in the wrong way.
import type { Wiring } from '../../../drivers/wiring';
import type { Wording } from '../../config/mistakes';
import { type Clash, clash, doubtful, joined, pinName, REMOVE } from './clash';
import type { Line } from './lines';
import { neededPins, SPI0 } from './needed-pins';
import { baseClaims, claimsOf, isPwm } from './overlays';
import { REMOVE_OR_MUTE } from './pwm-clashes';
import type { BootSettings } from './settings';

const REMOVE_OR_MOVE = joined([
  REMOVE,
  {
    en: 'If you need it, move its device to a free pin.',
    fr: 'Si elle vous sert, mettez son appareil sur une broche libre.',
  },
]);

export function pinClashes(settings: BootSettings, wiring: Wiring): Clash[] {
  const needed = neededPins(settings, wiring);
  const fromOverlays = settings.overlays.flatMap((overlay) =>
    // A PWM overlay on the piezo's pin is what the piezo needs.
    claimsOf(overlay, settings.pi).pins.filter(
      ({ number }) =>
        !(isPwm(overlay) && number === wiring.piezo) &&
        !(overlay.name.startsWith('spi0-') && SPI0.chipSelects.includes(number)),
    ),
  );
  return [...fromOverlays, ...baseClaims(settings)].flatMap(({ number: pin, line }) => {
    const { use, key } = needed.get(pin) ?? {};
    if (!use) return [];
    const problem = {
      en: `takes ${pinName(pin).en}, which the console uses for ${use.en}.`,
      fr: `prend ${pinName(pin).fr}, que la console utilise pour ${use.fr}.`,
    };
    const fix = key === 'piezo' ? REMOVE_OR_MUTE : REMOVE_OR_MOVE;
    return [{ ...clash('pin', line, problem, fix), pin }];
  });
}

/** Linux sets the direction of each pin again later, but it keeps the pull that a `gpio=` line set. */
export function gpioLineClashes({ pins }: BootSettings, { buttons }: Wiring): Clash[] {
  return Object.entries(buttons).flatMap(([name, pin]) => {
    const { mode, pull } = pins.get(pin) ?? {};
    const found = (line: Line, en: string, fr: string): Clash => {
      const problem: Wording = {
        en: `${en}, but the button "${name}" needs an input with a pull-up there.`,
        fr: `${fr}, mais le bouton "${name}" y demande une entrée avec un pull-up.`,
      };
      const fix = {
        en: `Take pin ${pin} out of that line.`,
        fr: `Retirez le numéro ${pin} de cette ligne.`,
      };
      return { ...clash('pin', line, problem, fix), pin };
    };
    const { en, fr } = pinName(pin);
    if (pull?.value === 'pd')
      return [found(pull.line, `pulls ${en} down`, `tire ${fr} vers le bas`)];
    if (mode?.value === 'op')
      return [found(mode.line, `makes ${en} an output`, `met ${fr} en sortie`)];
    if (mode && mode.value !== 'ip')
      return [found(mode.line, `gives ${en} another function`, `met ${fr} sur une autre fonction`)];
    if (!pull || pull.value === 'pu') return [];
    // The button's board may have a resistor of its own.
    return [
      doubtful(found(pull.line, `removes the pull-up from ${en}`, `laisse ${fr} sans pull-up`)),
    ];
  });
}
