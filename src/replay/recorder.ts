import { dirname, relative, resolve, sep } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Cartridge } from '../authoring/library';
import type { RunningMatch } from '../engine/match';
import type { Language } from '../graphics/phrase';
import { version } from '../system/paths';
import type { MatchWatcher } from '../shell/screens/scene';
import { checkNewFile, unwritable } from './new-file';
import {
  frameChecksum,
  MOST_STEPS,
  pack,
  type PackedInput,
  type Recording,
  serialise,
} from './recording';

/** Keeps the last match played in a file, which it writes as each match ends or is left. */
export class Recorder {
  private writing = Promise.resolve();

  constructor(
    private readonly file: string,
    private readonly log: (line: string) => void,
  ) {
    checkNewFile('--record', file);
  }

  watch(match: RunningMatch, { id, revision, entry }: Cartridge, language: Language): MatchWatcher {
    const source = entry && relative(dirname(resolve(this.file)), entry).replaceAll(sep, '/');
    const runs: Recording['runs'] = [];
    let count = 0;
    let last = '';
    let isStopped = false;
    const stop = (): void => {
      if (isStopped || count === 0) return;
      isStopped = true;
      const madeBy = `pipocket ${version} on Node ${process.versions.node}`;
      const lastFrame = lastFrameOf(match, language);
      this.write(
        { game: id, revision, source, madeBy, language, setup: match.setup, runs, lastFrame },
        count,
      );
    };
    return {
      step(inputs) {
        if (count === MOST_STEPS) return stop();
        const packed = inputs.map((input) => pack(input!)) as [PackedInput, ...PackedInput[]];
        const key = JSON.stringify(packed);
        if (key === last) runs.at(-1)![0]++;
        else runs.push([1, ...packed]);
        last = key;
        count++;
      },
      stop,
    };
  }

  written(): Promise<void> {
    return this.writing;
  }

  private write(recording: Recording, count: number): void {
    this.writing = writeFileAtomic(this.file, serialise(recording)).then(
      () => this.log(`Recorded ${count} steps of ${recording.game} in ${this.file}`),
      (error) => this.log(unwritable('--record', this.file, error).message),
    );
  }
}

/** A match that ended in an error is well worth keeping, though it may have no picture. */
function lastFrameOf(match: RunningMatch, language: Language): string {
  try {
    return frameChecksum(match, language);
  } catch {
    return '';
  }
}
