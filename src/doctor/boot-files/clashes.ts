// Finds the lines of config.txt that do not fit the console's wiring. It changes nothing.
import { describeLine } from '../../../drivers/header';
import type { Wiring } from '../../../drivers/wiring';
import type { Line, Place } from './lines';
import { type Claim, claimsOf } from './overlays';
import { isModel } from './sections';
import { type BootSettings, isOn, type Overlay } from './settings';

export interface Clash {
  /** What the line takes away from the console. */
  about: 'SPI' | 'I2C' | 'PWM' | 'pin' | 'include';
  /** A BCM number, if `about` is "pin". */
  pin?: number;
  place: Place;
  /** False if the console may work anyway. */
  isCertain: boolean;
  /** It completes a sentence that starts with the line. */
  problem: string;
  fix: string;
}

interface Context {
  settings: BootSettings;
  wiring: Wiring;
  /** The overlay that sets SPI0's chip selects, if there is one. */
  spi0?: Overlay;
  /** The pins that the console needs, each with its use. */
  needed: Map<number, { use: string; key?: string }>;
}

const REMOVE = 'Remove that line, or put # in front of it.';
const SPI0 = { dataOut: 10, clock: 11, dataIn: 9, chipSelects: [8, 7] };

/** `spiDriver` is the kernel driver that holds the screen's SPI device now, if there is one. */
export function findClashes(settings: BootSettings, wiring: Wiring, spiDriver?: string): Clash[] {
  const spi0 = settings.overlays.findLast(({ name }) => /^spi0-(\d?cs)/.test(name));
  const context = { settings, wiring, spi0, needed: neededPins(wiring, spi0) };
  const clashes = [busClashes, spiClashes, pinClashes, pwmClashes, gpioLineClashes].flatMap(
    (find) => find(context),
  );
  if (spiDriver && !clashes.some(({ about }) => about === 'SPI'))
    clashes.push(...suspects(settings, spiDriver));
  for (const place of settings.skippedIncludes) {
    const problem = 'was not checked, because the files include each other or there are too many.';
    clashes.push({ about: 'include', place, isCertain: false, problem, fix: REMOVE });
  }
  return clashes;
}

/** For example: /boot/firmware/config.txt, line 9: "dtparam=spi=off" turns SPI off. */
export function describeClash({ place: { file, line, text }, problem }: Clash): string {
  return `${file}, line ${line}: "${text}" ${problem}`;
}

function clash(about: Clash['about'], line: Line, problem: string, fix = REMOVE): Clash {
  return {
    about,
    place: line.place,
    isCertain: line.isCertain,
    problem: line.isCertain ? problem : `${problem} This happens only when its [section] applies.`,
    fix: line.isInstallers
      ? 'The installer wrote that line for another wiring. Run scripts/install.sh again, and reboot.'
      : `${fix} Then reboot.`,
  };
}

const doubtful = (found: Clash): Clash => ({ ...found, isCertain: false });

function chipSelectCount(spi0?: Overlay): number {
  return Number(/(\d)cs/.exec(spi0?.name ?? '')?.[1] ?? 2);
}

function neededPins({ screen, stick, buttons, piezo }: Wiring, spi0?: Overlay): Context['needed'] {
  const needed: Context['needed'] = new Map();
  // If another driver takes any pin of SPI0, the whole bus fails to start.
  const chipSelects = SPI0.chipSelects
    .slice(0, chipSelectCount(spi0))
    .filter((_, index) => !spi0?.params.has(`cs${index}_pin`));
  const dataIn = isOn(spi0?.params.get('no_miso')) ? [] : [SPI0.dataIn];
  for (const pin of [SPI0.dataOut, SPI0.clock, ...dataIn, ...chipSelects])
    needed.set(pin, { use: "the screen's SPI bus" });
  for (const pin of stick ? [2, 3] : []) needed.set(pin, { use: "the stick's I2C bus" });
  for (const name of ['dc', 'reset', 'backlight'] as const) {
    const pin = screen[name];
    if (pin !== undefined) needed.set(pin, { use: `the screen's ${name} wire`, key: name });
  }
  for (const [key, pin] of Object.entries(buttons))
    needed.set(pin, { use: `the button "${key}"`, key });
  if (piezo !== undefined) needed.set(piezo, { use: 'sound', key: 'piezo' });
  return needed;
}

const isOtherBus = (param: string): boolean => /^i2c(?!1$)/.test(param);

function busClashes({ settings: { base, overlays }, wiring: { stick } }: Context): Clash[] {
  const turnedOff = (bus: 'SPI' | 'I2C', name: string, part: string): Clash[] => {
    const setting = base.get(name);
    if (!setting || isOn(setting)) return [];
    const fix = 'Change that "off" to "on", or remove it.';
    return [clash(bus, setting.line, `turns ${bus} off, but the ${part} needs ${bus}.`, fix)];
  };
  if (!stick) return turnedOff('SPI', 'spi', 'screen');
  const adcDrivers = overlays.filter(({ name, params }) => {
    const isAdc = /^ads1[01]15$/.test(name);
    const isOnTheBus = isAdc || (name === 'i2c-sensor' && ![...params.keys()].some(isOtherBus));
    return isOnTheBus && Number(params.get('addr')?.value ?? (isAdc && 0x48)) === stick.address;
  });
  return [
    ...turnedOff('SPI', 'spi', 'screen'),
    ...turnedOff('I2C', 'i2c_arm', 'stick'),
    ...adcDrivers.map(({ line }) =>
      clash('I2C', line, "gives the address of the stick's ADS1115 to a kernel driver."),
    ),
  ];
}

function spiClashes({ settings: { overlays, pi }, wiring, spi0 }: Context): Clash[] {
  const { chipSelect } = wiring.screen;
  const device = `/dev/spidev0.${chipSelect}`;
  const clashes = overlays
    .flatMap((overlay) => claimsOf(overlay, pi).spi)
    .filter(({ number }) => number === chipSelect)
    .map(({ line }) =>
      clash(
        'SPI',
        line,
        `takes ${device} for a kernel driver, but pipocket needs it for the screen.`,
      ),
    );
  if (!spi0) return clashes;
  const wire = `the screen's chip select, CE${chipSelect}`;
  const moved = spi0.params.get(`cs${chipSelect}_pin`);
  if (chipSelectCount(spi0) <= chipSelect) {
    const removal = clash('SPI', spi0.line, `removes ${wire}.`);
    // Without chip selects /dev/spidev0.0 still exists, and a screen with no CS pin still works.
    clashes.push(chipSelect === 0 ? doubtful(removal) : removal);
  } else if (spi0.name.endsWith('-inverted')) {
    clashes.push(clash('SPI', spi0.line, `inverts ${wire}.`));
  } else if (moved && Number(moved.value) !== SPI0.chipSelects[chipSelect]) {
    const fix = `If the CS wire is not on that pin, remove cs${chipSelect}_pin from the line.`;
    clashes.push(doubtful(clash('SPI', moved.line, `moves ${wire}, to GPIO ${moved.value}.`, fix)));
  }
  return clashes;
}

/** A driver holds the screen, and no known overlay explains that. Any unknown overlay may be why. */
function suspects({ overlays, pi }: BootSettings, driver: string): Clash[] {
  const problem = `may be what loads the kernel driver ${driver}, which holds the screen.`;
  const fix = 'If it is for a screen, remove that line, or put # in front of it.';
  return overlays
    .filter((overlay) => !claimsOf(overlay, pi).isKnown)
    .map(({ line }) => doubtful(clash('SPI', line, problem, fix)));
}

const isPwm = ({ name }: Overlay): boolean => name === 'pwm' || name === 'pwm-2chan';

function pinClashes({ settings, wiring, needed }: Context): Clash[] {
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
    const other =
      key === 'piezo'
        ? ` Or set piezo = "none" in pipocket's config.`
        : ' If you need it, move its device to a free pin.';
    const problem = `takes ${describeLine(pin)}, which the console uses for ${use}.`;
    return [{ ...clash('pin', line, problem, REMOVE + other), pin }];
  });
}

function baseClaims({ base, pi }: BootSettings): Claim[] {
  const whenOn = (name: string, pins: number[]): Claim[] =>
    isOn(base.get(name)) ? pins.map((number) => ({ number, line: base.get(name)!.line })) : [];
  const leds = ['act_led_gpio', 'pwr_led_gpio'].flatMap((name) => base.get(name) ?? []);
  return [
    ...whenOn('i2s', [18, 19, 20, 21]),
    // The Pi 5 has a separate connector for its serial console.
    ...whenOn('enable_uart', isModel(pi, 'pi5') ? [] : [14, 15]),
    ...leds.map(({ value, line }) => ({ number: Number(value), line })),
  ];
}

function pwmClashes({ settings: { overlays, base, pi }, wiring: { piezo } }: Context): Clash[] {
  if (piezo === undefined) return [];
  const fix = `${REMOVE} Or set piezo = "none" in pipocket's config.`;
  const problem = "uses the PWM hardware, which the console's sound needs.";
  const clashes = overlays
    .filter(({ name }) => /^(audremap|pwm-ir-tx)/.test(name))
    .map(({ line }) => clash('PWM', line, problem, fix));
  // Two PWM overlays do not add up. The last one replaces the others.
  const pwm = overlays.findLast(isPwm);
  if (pwm && !claimsOf(pwm, pi).pins.some(({ number }) => number === piezo)) {
    const moves = `sets up PWM without ${describeLine(piezo)}, which the console uses for sound.`;
    clashes.push(clash('PWM', pwm.line, moves, fix));
  }
  const audio = base.get('audio');
  const hasSocket = !isModel(pi, 'pi0') && !isModel(pi, 'pi5');
  if (audio && isOn(audio) && hasSocket) {
    const shares = "turns on the headphone socket, which shares its PWM with the console's sound.";
    clashes.push(doubtful(clash('PWM', audio.line, shares, 'Change that "on" to "off".')));
  }
  return clashes;
}

/** Linux sets the direction of each pin again later, but it keeps the pull that a `gpio=` line set. */
function gpioLineClashes({ settings: { pins }, wiring: { buttons } }: Context): Clash[] {
  return Object.entries(buttons).flatMap(([name, pin]) => {
    const { mode, pull } = pins.get(pin) ?? {};
    const found = (line: Line, change: string): Clash => {
      const problem = `${change}, but the button "${name}" needs an input with a pull-up there.`;
      return { ...clash('pin', line, problem, `Take pin ${pin} out of that line.`), pin };
    };
    const where = describeLine(pin);
    if (pull?.value === 'pd') return [found(pull.line, `pulls ${where} down`)];
    if (mode?.value === 'op') return [found(mode.line, `makes ${where} an output`)];
    if (mode && mode.value !== 'ip') return [found(mode.line, `gives ${where} another function`)];
    // The button's board may have a resistor of its own.
    if (pull && pull.value !== 'pu')
      return [doubtful(found(pull.line, `removes the pull-up from ${where}`))];
    return [];
  });
}
