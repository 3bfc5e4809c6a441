// The messages between the simulator and its page. Pictures are sent as separate binary messages.
import * as v from 'valibot';
import { BUTTONS } from '../engine/input';
import type { Size } from '../graphics/geometry';
import { type InputMessage, inputSchema, STICK } from '../web/input-message';

export const PAGE_BUTTONS = [...BUTTONS, 'menu'] as const;

/** Where the mouse is over the screen. */
const POINT = v.object({ type: v.literal('point'), position: STICK });

export const FROM_PAGE = v.union([inputSchema(PAGE_BUTTONS), POINT]);

export type FromPage = InputMessage | v.InferOutput<typeof POINT>;

export type ToPage =
  | { type: 'hello'; screen: Size; board: string }
  | { type: 'cost'; bytes: number; us: number }
  | { type: 'sound'; hz: number };
