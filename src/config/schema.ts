// Every key of a board profile or config file. Each message completes "It must be …".
import * as v from 'valibot';
import { DEFAULT_DEAD_ZONE } from '../../drivers/axis';
import { MODEL } from '../../drivers/bus-cost';
import { LANGUAGES } from '../graphics/phrase';
import { between, wholeNumber } from '../system/validators';

const number = (min: number, max: number): v.GenericSchema<number> =>
  between(min, max, `a number from ${min} to ${max}`);
const whole = (min: number, max: number, wanted?: string): v.GenericSchema<number> =>
  wholeNumber(min, max, wanted ?? `a whole number from ${min} to ${max}`);

const PIN = 'a BCM number from 0 to 27 (not the header pin number)';
const pin = whole(0, 27, PIN);
const optionalPin = v.optional(
  v.custom<number | 'none'>((value) => value === 'none' || v.is(pin, value), `${PIN}, or "none"`),
  'none',
);
const flag = v.boolean('true or false, without quotes');
const name = v.string('a name in quotes');

export const SECTIONS = {
  screen: {
    width: whole(
      120,
      240,
      'the short side of the screen, from 120 to 240 (rotation = 90 gives landscape)',
    ),
    height: whole(120, 320),
    rotation: v.picklist([0, 90, 180, 270], '0, 90, 180 or 270'),
    offset_x: v.optional(whole(0, 120), 0),
    offset_y: v.optional(whole(0, 200), 0),
    bgr: v.optional(flag, false),
    invert: v.optional(flag, true),
    chip_select: v.optional(v.picklist([0, 1], '0 for CE0 or 1 for CE1'), 0),
    spi_mode: v.picklist([0, 3], '0 or 3'),
    speed_mhz: v.optional(number(1, 62.5), 40),
    call_us: v.optional(number(1, 1000), MODEL.callUs),
    dc: pin,
    reset: optionalPin,
    backlight: optionalPin,
  },
  stick: {
    enabled: v.optional(flag, false),
    address: v.optional(whole(0x48, 0x4b, '0x48, 0x49, 0x4A or 0x4B, without quotes'), 0x48),
    x_channel: v.optional(whole(0, 3), 0),
    y_channel: v.optional(whole(0, 3), 1),
    invert_x: v.optional(flag, false),
    invert_y: v.optional(flag, false),
    dead_zone: v.optional(number(0, 0.5), DEFAULT_DEAD_ZONE),
  },
  buttons: {
    click: pin,
    a: optionalPin,
    b: optionalPin,
    menu: optionalPin,
    up: optionalPin,
    down: optionalPin,
    left: optionalPin,
    right: optionalPin,
  },
  sound: {
    piezo: v.optional(
      v.picklist([12, 13, 18, 19, 'none'], 'a pin with hardware PWM (12, 13, 18 or 19), or "none"'),
      'none',
    ),
  },
};

export const TOP_LEVEL = {
  board: v.optional(name),
  game: v.optional(name),
  language: v.optional(v.picklist(LANGUAGES, '"en" or "fr"')),
};

export const SCHEMA = v.strictObject({
  ...TOP_LEVEL,
  screen: v.strictObject(SECTIONS.screen),
  stick: v.strictObject(SECTIONS.stick),
  buttons: v.strictObject(SECTIONS.buttons),
  sound: v.strictObject(SECTIONS.sound),
});

export type Keys = v.InferOutput<typeof SCHEMA>;
