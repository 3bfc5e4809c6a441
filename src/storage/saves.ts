import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from '../../drivers/fault';
import type { Clock } from '../../drivers/ports';
import { changeSafely, sweep, writeSafelySync } from '../system/safe-write';
import { NO_SAVES, readSaves, type SaveData, writeSaves } from './save-file';

const RETRY_MS = 5000;

export type SaveTrouble = 'damaged' | 'newer' | 'cannotSave';
type Change = (data: SaveData) => SaveData;

/**
 * The best scores, the settings and the calibration, in one file. Another pipocket may use the same
 * file. So each write reads the file again, and applies only this console's changes to it.
 */
export class Saves {
  data: Readonly<SaveData> = NO_SAVES;
  /** What the player has not been told yet. The code that tells them clears it. */
  trouble?: SaveTrouble;
  /** What the file held when it was last read or written. */
  private stored = NO_SAVES;
  private readonly unsaved: Change[] = [];
  private isNewer = false;
  private hasFailed = false;
  private isRetryPlanned = false;
  private writing = Promise.resolve();

  constructor(
    private readonly file: string,
    private readonly clock: Clock,
    private readonly log: (line: string) => void,
  ) {
    sweep(dirname(file));
    try {
      // Writing a damaged file at once keeps a copy of it, and puts a correct file in its place.
      if (this.read()) this.add((data) => data);
    } catch (error) {
      this.fail(error);
    }
    this.data = this.stored;
  }

  bestOf(game: string): number | undefined {
    return bestIn(this.data, game);
  }

  /** Keeps the score if it is the game's best, and says whether it was. */
  offer(game: string, score: number): boolean {
    const beats = (data: SaveData): boolean => score > (bestIn(data, game) ?? 0);
    if (!Number.isFinite(score) || !beats(this.data)) return false;
    this.add((data) => {
      const others = data.best.filter((each) => each.game !== game);
      return beats(data) ? { ...data, best: [...others, { game, score }] } : data;
    });
    return true;
  }

  /** The change takes effect at once. The file is written in the background. */
  change(changes: Partial<SaveData>): void {
    const change: Change = (data) => ({ ...data, ...changes });
    if (writeSaves(change(this.data)) !== writeSaves(this.data)) this.add(change);
  }

  /** Writes every change that is not saved yet. It resolves even if that fails. */
  flush(): Promise<void> {
    return (this.writing = this.writing
      .then(() => this.write())
      .catch((error) => this.fail(error)));
  }

  private add(change: Change): void {
    this.data = change(this.data);
    this.unsaved.push(change);
    void this.flush();
  }

  private async write(): Promise<void> {
    if (this.unsaved.length === 0 || this.isNewer) return;
    let changes: Change[] = [];
    await changeSafely(this.file, () => {
      const damage = this.read();
      if (this.isNewer) throw new Error('a newer pipocket has written it');
      if (damage) this.keepCopy(damage);
      changes = [...this.unsaved];
      return writeSaves(applyAll(changes, this.stored));
    });
    this.stored = applyAll(changes, this.stored);
    this.unsaved.splice(0, changes.length);
    this.data = applyAll(this.unsaved, this.stored);
    if (this.hasFailed) this.log('Saves: saving works again, and nothing was lost.');
    this.hasFailed = false;
  }

  /** Reads the file into `stored`. If anything in it is wrong, this returns the details. */
  private read(): { bytes: Buffer; problems: string[]; hasLoss: boolean } | undefined {
    if (!existsSync(this.file)) return undefined;
    const bytes = readFileSync(this.file);
    const reading = readSaves(new TextDecoder().decode(bytes));
    if (reading === 'newer') {
      this.isNewer = true;
      this.trouble = 'newer';
      this.log(
        `Saves: ${this.file} is from a newer pipocket. It is left as it is, so nothing will be saved.\nUpgrade pipocket, or move that file away.`,
      );
      return undefined;
    }
    // If the file is damaged while the console runs, what the console knows is worth more.
    if (!reading.hasLoss || this.stored === NO_SAVES) this.stored = reading.data;
    return reading.problems.length > 0 ? { bytes, ...reading } : undefined;
  }

  private keepCopy({ bytes, problems, hasLoss }: NonNullable<ReturnType<Saves['read']>>): void {
    for (let number = 1; ; number++) {
      const copy = `${this.file}.damaged-${number}`;
      if (existsSync(copy) && readFileSync(copy).equals(bytes)) return;
      if (existsSync(copy)) continue;
      writeSafelySync(copy, bytes);
      if (hasLoss) this.trouble = 'damaged';
      return this.log(
        `Saves: ${this.file} has a problem: ${problems.slice(0, 10).join('; ')}.\nEverything that could be read is kept. The original file is now ${copy}.`,
      );
    }
  }

  private fail(error: unknown): void {
    if (!this.isRetryPlanned) void this.retry();
    if (this.hasFailed) return;
    this.hasFailed = true;
    this.trouble = 'cannotSave';
    this.log(
      `Saves: cannot save to ${this.file} (${messageOf(error)}).\nThe games still run, and pipocket keeps trying. Free some space, or check that the disk and the folder can be written.`,
    );
  }

  private async retry(): Promise<void> {
    this.isRetryPlanned = true;
    await this.clock.sleep(RETRY_MS);
    this.isRetryPlanned = false;
    await this.flush();
  }
}

function bestIn({ best }: SaveData, game: string): number | undefined {
  return best.find((each) => each.game === game)?.score;
}

function applyAll(changes: readonly Change[], data: SaveData): SaveData {
  return changes.reduce((result, change) => change(result), data);
}
