// What a host and its guest say to each other. docs/network.md describes it.
import * as v from 'valibot';
import { BUTTONS } from '../engine/input';
import { LANGUAGES } from '../graphics/phrase';
import { SCREEN } from '../system/validators';
import { inputSchema } from '../web/input-message';
import { SOUND_MESSAGE } from './sound-messages';

export const VERSION = 1;
export const DEFAULT_PORT = 7789;
export const CODE_LENGTH = 4;

export const LIMITS = {
  guestMessageBytes: 1024,
  guestMessagesASecond: 100,
  hostMessageBytes: 256 * 1024,
  hostMessagesASecond: 300,
  /** Open WebSockets. They include the guest, and anyone who is asking to join or being refused. */
  sockets: 4,
  /** Open TCP connections. They include the WebSockets, and downloads of the page's files. */
  connections: 12,
  connectionsASecond: 30,
  requestBytes: 8192,
  /** Each time a guest reconnects, the host must send a whole picture. */
  reconnectionsASecond: 2,
  /** How long an address is blocked after it has sent too much. */
  blockedMs: 5000,
  /** Each side sends a message at least this often. It gives up after `silenceMs` without one. */
  heartbeatMs: 500,
  silenceMs: 3000,
};

const text = (longest: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(longest));

/** A name appears on another console's screen and in its log, so it has only plain characters. */
export const NAME = v.pipe(v.string(), v.regex(/^[\w-]{1,19}$/));

const HELLO = v.object({
  type: v.literal('hello'),
  version: v.literal(VERSION),
  code: v.optional(text(16)),
  token: v.optional(text(64)),
  name: v.optional(NAME),
  screen: v.optional(SCREEN),
  language: v.optional(v.picklist(LANGUAGES)),
  /** True if the guest understands pictures that start with a shift. */
  shifts: v.optional(v.boolean()),
  /** True if the guest understands `effect`, `music` and `silence`. */
  sounds: v.optional(v.boolean()),
});
/** When a greeting comes from another version of the protocol, we read only these two fields. */
const OTHER_VERSION_HELLO = v.pipe(
  v.object({ type: v.literal('hello'), version: v.pipe(v.number(), v.notValue(VERSION)) }),
  v.transform(() => ({ type: 'otherVersion' as const })),
);

export const FROM_GUEST = v.union([inputSchema(BUTTONS), HELLO, OTHER_VERSION_HELLO]);

const REFUSALS = ['version', 'code', 'taken', 'declined', 'closed'] as const;

export const FROM_HOST = v.union([
  v.object({ type: v.literal('asking') }),
  v.object({ type: v.literal('welcome'), token: text(64), screen: SCREEN }),
  v.object({ type: v.literal('refused'), reason: v.picklist(REFUSALS) }),
  v.object({ type: v.literal('beat') }),
  SOUND_MESSAGE,
]);

export type Hello = v.InferOutput<typeof HELLO>;
export type FromHost = v.InferOutput<typeof FROM_HOST>;
export type Refusal = (typeof REFUSALS)[number];
