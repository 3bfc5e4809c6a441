import type { Size } from 'pipocket';
import type { Hands } from 'pipocket/testing';

/** Sits down to one match on that screen, and then decides each of its steps. */
export type Player<State = unknown> = (screen: Size) => (state: State) => Hands;
