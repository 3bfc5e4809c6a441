import type { SoundCommand } from '../audio/commands';
import type { RawInput } from '../engine/input';
import type { Canvas } from '../graphics/canvas';
import type { Size } from '../graphics/geometry';

/** Anything that gives inputs: the console's own controls, a phone, or another console. */
export interface Player {
  /** The size of this player's picture. */
  readonly screen: Size;
  /** False while the player cannot be reached. A match then waits for them. */
  readonly isPresent: boolean;
  /** The input for one step. A press is kept until this method has returned it. */
  read(): RawInput;
  /** A player with their own screen calls `draw` when they are ready for a new picture. */
  show?(draw: (canvas: Canvas) => void): void;
  hear?(command: SoundCommand): void;
}
