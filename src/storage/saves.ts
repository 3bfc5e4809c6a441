import { existsSync, readFileSync, renameSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import * as v from 'valibot';
import writeFileAtomic from 'write-file-atomic';
import { messageOf } from '../../drivers/fault';
import { LANGUAGES } from '../graphics/phrase';

const VERSION = 1;

const finite = v.pipe(v.number(), v.finite());
const TRAVEL = v.pipe(
  v.object({ min: finite, centre: finite, max: finite }),
  v.check(({ min, centre, max }) => min < centre && centre < max),
);
const FILE = v.looseObject({
  version: v.literal(VERSION),
  best: v.array(v.object({ game: v.string(), score: finite })),
  sound: v.boolean(),
  language: v.optional(v.picklist(LANGUAGES)),
  calibration: v.record(v.string(), TRAVEL),
});
const NEWER_FILE = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });

export type SaveData = v.InferOutput<typeof FILE>;
export type SaveTrouble = 'damaged' | 'newer' | 'cannotSave';

/** Best scores, settings and calibration: one file, replaced whole and only when something changes. */
export class Saves {
  data: Readonly<SaveData> = { version: VERSION, best: [], sound: true, calibration: {} };
  /** What the player has yet to be told. Whoever tells them clears it. */
  trouble?: SaveTrouble;
  private mayWrite = true;
  private hasFailed = false;
  private writing = Promise.resolve();

  constructor(
    private readonly file: string,
    private readonly log: (line: string) => void,
  ) {
    try {
      if (existsSync(file)) this.load(new TextDecoder().decode(readFileSync(file)));
    } catch (error) {
      // What could not be read, or set aside, must not be overwritten.
      this.mayWrite = false;
      this.fail(error);
    }
  }

  bestOf(game: string): number | undefined {
    return this.data.best.find((each) => each.game === game)?.score;
  }

  /** Keeps the score if it is the game's best, and says whether it was. */
  offer(game: string, score: number): boolean {
    if (!Number.isFinite(score) || score <= (this.bestOf(game) ?? 0)) return false;
    this.change({
      best: [...this.data.best.filter((each) => each.game !== game), { game, score }],
    });
    return true;
  }

  /** Takes effect at once; the file is written in the background. */
  change(changes: Partial<SaveData>): void {
    const before = JSON.stringify(this.data);
    this.data = { ...this.data, ...changes };
    if (!this.mayWrite || JSON.stringify(this.data) === before) return;
    this.writing = this.writing.then(() => this.write()).catch((error) => this.fail(error));
  }

  /** Resolves when every change so far has been written, or has failed to be. */
  written(): Promise<void> {
    return this.writing;
  }

  private load(text: string): void {
    const content = v.parse(v.fallback(v.pipe(v.string(), v.parseJson()), null), text);
    if (v.is(FILE, content)) {
      this.data = content;
    } else if (v.is(NEWER_FILE, content)) {
      this.mayWrite = false;
      this.trouble = 'newer';
      this.log(
        `Saves: ${this.file} is from a newer pipocket, so it is left alone and nothing is saved.\nUpgrade pipocket, or move that file away.`,
      );
    } else {
      let copy = 1;
      while (existsSync(`${this.file}.damaged-${copy}`)) copy++;
      renameSync(this.file, `${this.file}.damaged-${copy}`);
      this.trouble = 'damaged';
      this.log(`Saves: ${this.file} is damaged. It is kept as ${this.file}.damaged-${copy}.`);
    }
  }

  private async write(): Promise<void> {
    await mkdir(dirname(this.file), { recursive: true });
    await writeFileAtomic(this.file, `${JSON.stringify(this.data, null, 2)}\n`);
  }

  private fail(error: unknown): void {
    if (this.hasFailed) return;
    this.hasFailed = true;
    this.trouble = 'cannotSave';
    this.log(
      `Saves: cannot save to ${this.file} (${messageOf(error)}).\nThe games still run. Free some space, or check that the disk and the folder are writable.`,
    );
  }
}
