// The lines that take the PWM hardware away from the piezo.
import type { Wiring } from '../../../drivers/wiring';
import { type Clash, clash, doubtful, joined, pinName, REMOVE } from './clash';
import { claimsOf, isPwm } from './overlays';
import { isModel } from './sections';
import { type BootSettings, isOn } from './settings';

export const REMOVE_OR_MUTE = joined([
  REMOVE,
  {
    en: `Or set piezo = "none" in pipocket's config.`,
    fr: 'Ou mettez piezo = "none" dans la configuration de pipocket.',
  },
]);

export function pwmClashes(settings: BootSettings, { piezo }: Wiring): Clash[] {
  if (piezo === undefined) return [];
  const problem = {
    en: "uses the PWM hardware, which the console's sound needs.",
    fr: 'utilise le PWM matériel, dont le son de la console a besoin.',
  };
  const users = settings.overlays.filter(({ name }) => /^(audremap|pwm-ir-tx)/.test(name));
  return [
    ...users.map(({ line }) => clash('PWM', line, problem, REMOVE_OR_MUTE)),
    ...withoutPiezo(settings, piezo),
    ...headphoneSocket(settings),
  ];
}

/** Two PWM overlays do not add up. The last one replaces the others. */
function withoutPiezo({ overlays, pi }: BootSettings, piezo: number): Clash[] {
  const pwm = overlays.findLast(isPwm);
  if (!pwm || claimsOf(pwm, pi).pins.some(({ number }) => number === piezo)) return [];
  const problem = {
    en: `sets up PWM without ${pinName(piezo).en}, which the console uses for sound.`,
    fr: `active le PWM sans ${pinName(piezo).fr}, que la console utilise pour le son.`,
  };
  return [clash('PWM', pwm.line, problem, REMOVE_OR_MUTE)];
}

function headphoneSocket({ base, pi }: BootSettings): Clash[] {
  const audio = base.get('audio');
  if (!audio || !isOn(audio) || isModel(pi, 'pi0') || isModel(pi, 'pi5')) return [];
  const problem = {
    en: "turns on the headphone socket, which shares its PWM with the console's sound.",
    fr: 'active la prise casque, qui partage son PWM avec le son de la console.',
  };
  const fix = { en: 'Change that "on" to "off".', fr: 'Remplacez ce "on" par "off".' };
  return [doubtful(clash('PWM', audio.line, problem, fix))];
}
