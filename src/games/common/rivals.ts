// The code that is shared by the games in which one paddle plays against another.
import { clamp, type Context, type Input, type Inputs, rgb, type Seat, WHITE } from 'pipocket';
import { playGain } from './sounds';

/** The colour of each seat's paddle and score. */
export const SEAT_COLOURS = [rgb(64, 208, 255), rgb(255, 152, 48)] as const;
export const NET_COLOUR = rgb(56, 56, 64);
export const ICON_COLOURS = {
  '#': WHITE,
  '+': rgb(130, 145, 180),
  '-': rgb(80, 92, 130),
  b: SEAT_COLOURS[0],
  o: SEAT_COLOURS[1],
};

/**
 * The push on the second paddle, from −1 to +1. It comes from the guest's stick and buttons. If
 * there is no guest, it comes from the console's A and B.
 */
export function secondPaddlePush(inputs: Inputs, axis: 'x' | 'y'): number {
  const guest = inputs[1];
  if (!guest) return buttonPush(inputs[0]);
  return clamp(guest.tilt[axis] + buttonPush(guest), -1, 1);
}

function buttonPush({ a, b }: Input): number {
  return Number(b.held) - Number(a.held);
}

export function awardPoint(scores: number[], scorer: Seat, context: Context): void {
  scores[scorer]++;
  playGain(context, scorer);
}

/** When two people play, the points of the player who is behind do not count as a record. */
export function scoreIfAhead([own, rival]: readonly number[]): number | undefined {
  return own > rival ? own : undefined;
}
