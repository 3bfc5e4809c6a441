import { existsSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Fault } from '../../drivers/fault';
import { revisionOf } from '../authoring/revision';
import { loadBundle } from '../authoring/sandbox';
import { type LoadedGame, loadTrusted } from '../engine/match';
import { STEP_MS } from '../engine/time';
import { Canvas } from '../graphics/canvas';
import { Gif } from '../replay/gif';
import { checkNewFile, unwritable } from '../replay/new-file';
import { playBack } from '../replay/playback';
import { lengthOf, readRecording, type Recording } from '../replay/recording';
import { openLibrary } from '../console/launch';
import { log } from '../system/process';

// Browsers slow down a GIF whose frames are under 20 ms.
const STEPS_A_FRAME = 2;
const LAST_FRAME_MS = 1000;

export async function replay(
  file: string,
  flags: { folder?: string; gif?: string },
): Promise<void> {
  const recording = readRecording(file);
  if (flags.gif !== undefined) checkNewFile('--gif', flags.gif);
  const game = await findGame(file, recording, flags.folder);
  const { match, isFaithful } =
    flags.gif === undefined ? playBack(recording, game) : render(recording, game, flags.gif);
  if (!isFaithful) {
    throw new Fault(
      file,
      `the replay ends on another frame than the match did, which was played with ${recording.madeBy}. This is Node ${process.versions.node}.`,
      'Replay it with those versions, as arithmetic can differ. If the game is yours, check that it uses context.random and keeps all that changes in its state.',
    );
  }
  const score = match.result?.score === undefined ? '' : `, score ${match.result.score}`;
  log(
    `Replayed ${lengthOf(recording)} steps of ${recording.game}${score}: the last frame matches (${recording.lastFrame}).`,
  );
}

async function findGame(file: string, recording: Recording, folder?: string): Promise<LoadedGame> {
  const added = openLibrary().find(recording.game);
  if (folder === undefined && added && added.revision === recording.revision) return added.load();

  const source = recording.source && resolve(dirname(file), recording.source);
  const path = folder ?? (source && existsSync(source) ? source : undefined);
  const changed = new Fault(
    file,
    `this was recorded with another version of ${recording.game}.`,
    'Name a folder that has the code as it was then, or record it again.',
  );
  if (path === undefined) {
    throw added
      ? changed
      : new Fault(
          file,
          `this is a recording of ${recording.game}, which this console does not have.`,
          "Name the game's folder after the recording.",
        );
  }
  const { bundle, findEntry } = await import('../authoring/bundle');
  const build = await bundle(findEntry(path));
  const game = loadBundle(build);
  if (game.id !== recording.game) {
    throw new Fault(
      file,
      `this is a recording of ${recording.game}, not of ${game.id}.`,
      "Name that game's folder, or none.",
    );
  }
  if (revisionOf(build) !== recording.revision) throw changed;
  return loadTrusted(game);
}

function render(recording: Recording, game: LoadedGame, file: string): ReturnType<typeof playBack> {
  const canvas = new Canvas(recording.setup.screen, recording.language);
  const gif = new Gif(canvas);
  const total = lengthOf(recording);
  const showProgress = progressMeter();
  const outcome = playBack(recording, game, (match, step) => {
    if (step % STEPS_A_FRAME !== 0 && step !== total) return;
    match.draw(canvas);
    gif.addFrame(step === total ? LAST_FRAME_MS : STEPS_A_FRAME * STEP_MS);
    showProgress(step / total);
  });
  try {
    writeFileSync(file, gif.finish(), { flag: 'wx' });
  } catch (error) {
    throw unwritable('--gif', file, error);
  }
  log(`Wrote ${file}`);
  return outcome;
}

function progressMeter(): (share: number) => void {
  let shown = -1;
  return (share) => {
    const percent = Math.floor(share * 20) * 5;
    if (percent > shown)
      process.stderr.write(`\rRendering: ${percent}%${percent === 100 ? '\n' : ''}`);
    shown = percent;
  };
}
