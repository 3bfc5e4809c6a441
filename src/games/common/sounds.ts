import type { Context } from 'pipocket';

export interface Sound {
  /** The frequencies in hertz. They are played one after the other. */
  readonly notes: readonly number[];
  /** The length of each note. */
  readonly ms: number;
}

export const SOUNDS = {
  wall: { notes: [330], ms: 15 },
  paddle: { notes: [660], ms: 30 },
  gain: { notes: [784, 1047], ms: 50 },
  loss: { notes: [392, 294, 220], ms: 70 },
  fanfare: { notes: [523, 659, 784, 1047], ms: 80 },
} satisfies Record<string, Sound>;

export function playSound(context: Context, sound: Sound): void {
  for (const hz of sound.notes) context.tone(hz, sound.ms);
}
