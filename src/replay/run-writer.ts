import type { RawInputs } from '../engine/input';
import { pack } from './recording';

const RUNS_A_PIECE = 256;

/** Writes a recording's runs as JSON while the match goes on. As arrays, they would take far more memory. */
export class RunWriter {
  steps = 0;
  private readonly pieces: Buffer[] = [];
  private runs: string[] = [];
  private inputs = '';
  private count = 0;

  add(inputs: RawInputs): void {
    const text = JSON.stringify(inputs.map(pack)).slice(1);
    if (text !== this.inputs) this.endRun();
    this.inputs = text;
    this.count++;
    this.steps++;
  }

  /** The JSON of all the runs, without the brackets around them. */
  finish(): Buffer[] {
    this.endRun();
    this.endPiece();
    return this.pieces;
  }

  private endRun(): void {
    if (this.count === 0) return;
    if (this.runs.length === RUNS_A_PIECE) this.endPiece();
    this.runs.push(`[${this.count},${this.inputs}`);
    this.count = 0;
  }

  private endPiece(): void {
    this.pieces.push(Buffer.from((this.pieces.length > 0 ? ',' : '') + this.runs.join()));
    this.runs = [];
  }
}
