// The message that says what a player's controls are doing. A guest sends it to the host, and the
// simulator's page sends it to the simulator.
import * as v from 'valibot';
import type { ButtonName } from '../../drivers/wiring';
import type { Point } from '../graphics/geometry';
import { between, wholeNumber } from '../system/validators';

export interface InputMessage<Name extends ButtonName = ButtonName> {
  type: 'input';
  tilt: Point;
  /** It is `null` for a direction pad. The tilt then moves the position. */
  position: Point | null;
  held: Name[];
  pressed: Name[];
  tap: Point | null;
}

export const IDLE_INPUT: InputMessage<never> = {
  type: 'input',
  tilt: { x: 0, y: 0 },
  position: null,
  held: [],
  pressed: [],
  tap: null,
};

export const STICK = v.object({ x: between(-1, 1), y: between(-1, 1) });
export const PIXEL = v.object({ x: wholeNumber(0, 319), y: wholeNumber(0, 319) });

/** Checks an input message that may name only those buttons. */
export function inputSchema<Name extends ButtonName>(
  names: readonly Name[],
): v.GenericSchema<InputMessage<Name>> {
  const buttons = v.pipe(v.array(v.picklist(names)), v.maxLength(names.length));
  return v.object({
    type: v.literal('input'),
    tilt: STICK,
    position: v.nullable(STICK),
    held: buttons,
    pressed: buttons,
    tap: v.nullable(PIXEL),
  });
}
