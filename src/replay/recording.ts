// The file that --record writes. docs/recordings.md describes it.
import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { Fault, messageOf } from '../../drivers/fault';
import { BUTTONS, buttonState, type Input } from '../engine/input';
import type { RunningMatch } from '../engine/match';
import { steps } from '../engine/time';
import { Canvas } from '../graphics/canvas';
import { type Language, LANGUAGES } from '../graphics/phrase';
import { readSmallFile } from '../system/small-file';
import { SCREEN, wholeNumber } from '../system/validators';

const FORMAT = 'pipocket-recording';
const VERSION = 1;
export const MOST_STEPS = steps(60 * 60 * 1000);
const MOST_KIB = 32 * 1024;

const number = v.number();
/** Tilt x and y, position x and y, two bits a button (held, pressed), and the tap's x and y if any. */
const PACKED_INPUT = v.tupleWithRest([number, number, number, number, number], number);

const CONTENT = v.object({
  game: v.string(),
  revision: v.optional(v.string()),
  /** The main file of a game run from a folder, relative to the recording. */
  source: v.optional(v.string()),
  madeBy: v.string(),
  language: v.picklist(LANGUAGES),
  setup: v.object({ screen: SCREEN, seed: number, players: v.picklist([1, 2]) }),
  /** For how many steps each set of inputs, one a seat, stayed the same. */
  runs: v.array(v.tupleWithRest([wholeNumber(1, MOST_STEPS), PACKED_INPUT], PACKED_INPUT)),
  lastFrame: v.string(),
});

export type Recording = v.InferOutput<typeof CONTENT>;
export type PackedInput = v.InferOutput<typeof PACKED_INPUT>;

export function pack(input: Input): PackedInput {
  const { tilt, position, tap } = input;
  const bits = BUTTONS.reduce(
    (sum, name, index) => sum | ((+input[name].held | (+input[name].pressed << 1)) << (2 * index)),
    0,
  );
  return [tilt.x, tilt.y, position.x, position.y, bits, ...(tap ? [tap.x, tap.y] : [])];
}

export function unpack([tiltX, tiltY, x, y, bits, ...tap]: PackedInput): Input {
  const [click, a, b] = BUTTONS.map((_, index) =>
    buttonState(Boolean(bits & (1 << (2 * index))), Boolean(bits & (2 << (2 * index)))),
  );
  return {
    tilt: { x: tiltX, y: tiltY },
    position: { x, y },
    click,
    a,
    b,
    tap: tap.length > 0 ? { x: tap[0], y: tap[1] } : null,
  };
}

function checksum(data: string | Uint16Array): string {
  return createHash('sha256').update(data).digest('hex').slice(0, 16);
}

export function frameChecksum(match: RunningMatch, language: Language): string {
  const canvas = new Canvas(match.setup.screen, language);
  match.draw(canvas);
  return checksum(canvas.pixels);
}

export function lengthOf({ runs }: Recording): number {
  return runs.reduce((sum, [count]) => sum + count, 0);
}

/** Tells a damaged file from a replay that diverges. */
function seal({
  game,
  language,
  setup: { screen, seed, players },
  runs,
  lastFrame,
}: Recording): string {
  return checksum(
    JSON.stringify([game, language, screen.width, screen.height, seed, players, runs, lastFrame]),
  );
}

export function serialise(recording: Recording): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...recording, seal: seal(recording) })}\n`;
}

export function readRecording(file: string): Recording {
  const damaged = new Fault(
    file,
    'this is not a pipocket recording, or it is damaged.',
    'Copy it again, or make a new one with --record.',
  );
  const envelope = v.looseObject({ format: v.literal(FORMAT), version: number });
  const { success, output } = v.safeParse(
    v.pipe(v.string(), v.parseJson(), envelope),
    readText(file),
  );
  if (!success) throw damaged;
  if (output.version !== VERSION) {
    throw new Fault(
      file,
      `this recording is in format ${output.version}, and this pipocket reads format ${VERSION}.`,
      'Replay it with the pipocket that made it, or a newer one.',
    );
  }
  if (!v.is(CONTENT, output) || seal(output) !== output.seal || lengthOf(output) > MOST_STEPS)
    throw damaged;
  return output;
}

function readText(file: string): string {
  try {
    return new TextDecoder().decode(readSmallFile(file, MOST_KIB));
  } catch (error) {
    throw new Fault(
      file,
      `cannot be read (${messageOf(error)}).`,
      'Name a file that --record made.',
    );
  }
}
