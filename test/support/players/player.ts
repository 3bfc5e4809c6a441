import type { Size } from 'pipocket';
import type { Hands } from 'pipocket/testing';

/** Call it once for each match. It returns a function that chooses the input for each step. */
export type Player<State = unknown> = (screen: Size) => (state: State) => Hands;
