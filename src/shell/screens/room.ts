import type { Phrase } from '../../graphics/phrase';
import type { Player } from '../../input/player';

/** What a guest needs in order to join. */
export interface Invitation {
  /** The name under which other consoles list this one. */
  name: string;
  address: string;
  code: string;
  /** The QR code with its empty border, row by row. Dark squares are true. */
  qr: boolean[][];
}

/** Another console that asks to join. */
export interface JoinRequest {
  name: string;
  answer(isAccepted: boolean): void;
}

/** Lets players join from other devices. src/link provides it. */
export interface Room {
  /** There is no invitation while there is no network. `status` then says why. */
  readonly invitation?: Invitation;
  readonly status: Phrase;
  readonly request?: JoinRequest;
  /** A guest who loses the connection stays in this list, so that they can come back. */
  readonly guests: readonly Player[];
  /** Removes the guests who are not present, so that others can join. */
  removeAbsentGuests(): void;
  close(): void;
}
