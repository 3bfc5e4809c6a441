const VOLUME = 0.04;

/** Imitates a piezo with Web Audio. Browsers keep it silent until the first key press or touch. */
export class Speaker {
  private voice?: { context: AudioContext; oscillator: OscillatorNode; gain: GainNode };
  private busyUntil = 0;

  constructor() {
    for (const type of ['keydown', 'pointerup']) addEventListener(type, () => this.unlock());
  }

  /** Plays that frequency until the next call. A frequency of 0 is silence. */
  play(hz: number, at = this.voice?.context.currentTime ?? 0): void {
    if (hz > 0) this.voice?.oscillator.frequency.setValueAtTime(hz, at);
    this.voice?.gain.gain.setValueAtTime(hz > 0 ? VOLUME : 0, at);
  }

  /** Plays a tone after the tones that are already waiting. */
  tone(hz: number, ms: number): void {
    if (!this.voice) return;
    const now = this.voice.context.currentTime;
    if (this.busyUntil > now + 1) return;
    const start = Math.max(this.busyUntil, now);
    this.busyUntil = start + ms / 1000;
    this.play(hz, start);
    this.play(0, this.busyUntil);
  }

  private unlock(): void {
    if (!this.voice) {
      const context = new AudioContext();
      const oscillator = new OscillatorNode(context, { type: 'square' });
      const gain = new GainNode(context, { gain: 0 });
      oscillator.connect(gain).connect(context.destination);
      oscillator.start();
      this.voice = { context, oscillator, gain };
    }
    void this.voice.context.resume();
  }
}
