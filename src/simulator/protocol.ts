// Between the simulator and its own page. Pictures travel beside these, as binary messages.
import * as v from 'valibot';
import { BUTTON_NAMES } from '../../drivers/wiring';
import type { Size } from '../graphics/geometry';
import { PIXEL, STICK } from '../web/messages';

export const FROM_PAGE = v.variant('type', [
  v.object({ type: v.literal('hands'), stick: STICK, held: v.array(v.picklist(BUTTON_NAMES)) }),
  v.object({ type: v.literal('point'), position: STICK }),
  v.object({ type: v.literal('tap'), pixel: PIXEL }),
]);

export type FromPage = v.InferOutput<typeof FROM_PAGE>;

export type ToPage =
  | { type: 'hello'; screen: Size; board: string }
  | { type: 'cost'; bytes: number; us: number }
  | { type: 'sound'; hz: number };
