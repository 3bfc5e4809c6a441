import type { Size } from '../../graphics/geometry';
import type { Input } from '../../engine/input';
import type { Canvas } from '../../graphics/canvas';
import type { Phrase } from '../../graphics/phrase';

export interface Invitation {
  /** What another console lists this one as. */
  name: string;
  address: string;
  code: string;
  /** Dark modules are true. The quiet border is included. */
  qr: boolean[][];
}

/** Another console, asking for the seat. */
export interface JoinRequest {
  name: string;
  answer(isAccepted: boolean): void;
}

export interface Guest {
  /** The size of its picture, and of the match: what both players' screens can show. */
  readonly screen: Size;
  /** One snapshot. A press is kept until this has seen it. */
  read(): Input;
  /** Calls `draw` and sends what changed, unless the guest has fallen behind. */
  show(draw: (canvas: Canvas) => void): void;
  tone(hz: number, ms: number): void;
}

/** The second seat, as a game's session sees it. src/link provides it. */
export interface Host {
  /** There is no invitation while there is no network; `status` then says why. */
  readonly invitation?: Invitation;
  readonly status: Phrase;
  readonly request?: JoinRequest;
  /** Only while connected. */
  readonly guest?: Guest;
  /** A guest who drops keeps the seat until this is called. */
  freeSeat(): void;
  close(): void;
}
