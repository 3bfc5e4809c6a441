import { Piezo } from '../../drivers/piezo';
import type { Clock } from '../../drivers/ports';
import type { St7789 } from '../../drivers/st7789';
import type { Ports, Wiring } from '../../drivers/wiring';
import { runLoop, type Turn } from '../engine/loop';
import type { Canvas } from '../graphics/canvas';
import { type ConsoleInput, Controls } from '../input/controls';
import type { Pointer } from '../input/pointer';
import { Display, st7789Prices } from '../display/display';

// Buttons keep a press until it is read, so only the stick has to be held this long to be seen.
const DOZE_MS = 200;

/** What runs on the console: the shell, or the doctor's test picture. */
export interface Program {
  /** While true the screen is dark, and `step` is called only a few times a second. */
  readonly isAsleep: boolean;
  step(input: ConsoleInput): void;
  draw(canvas: Canvas): void;
}

export interface DeviceOptions {
  wiring: Wiring;
  ports: Ports;
  /** Reset already, so that its recovery can overlap with loading. */
  panel: St7789;
  pointer?: Pointer;
  log(line: string): void;
  /** Called at every turn of the loop, awake or asleep. */
  onTurn?(isLit: boolean): void;
}

/** The console as a whole: it reads the controls, steps a program and shows what that draws. */
export class Device {
  readonly display: Display;
  readonly controls: Controls;
  readonly piezo?: Piezo;
  private readonly clock: Clock;
  private hasStickFault = false;

  constructor(private readonly options: DeviceOptions) {
    const { wiring, ports, panel, pointer, log } = options;
    this.clock = ports.clock;
    this.display = new Display(
      panel,
      st7789Prices(ports.spi, wiring.screen.callUs),
      ports.clock,
      log,
    );
    this.controls = new Controls(ports, wiring.stick, panel, pointer);
    const { stuck } = this.controls;
    if (stuck.length > 0) {
      log(
        `Buttons: ignoring ${stuck.join(', ')} until released.\nIf nobody is holding them, run "pipocket doctor".`,
      );
    }
    this.piezo = ports.tone && new Piezo(ports.tone, ports.clock, (fault) => log(fault.message));
  }

  /** Runs until `stop` is aborted, and leaves the screen dark. */
  async run(program: Program, stop: AbortSignal): Promise<void> {
    const turn: Turn = {
      isRunning: () => !stop.aborted && !program.isAsleep,
      step: () => program.step(this.controls.read()),
      finish: (nextDue) => {
        this.show(program);
        this.report();
        return this.controls.sampleUntil(nextDue);
      },
    };
    try {
      // Or a stick held from the start would look like a fresh push.
      await this.controls.stick?.sample();
      while (!stop.aborted) {
        await runLoop(this.clock, turn);
        await this.display.sleep();
        await this.doze(program, stop);
      }
    } finally {
      this.controls.close();
      await this.display.sleep();
    }
  }

  private show(program: Program): void {
    if (!this.display.isReady || program.isAsleep) return;
    program.draw(this.display.canvas);
    void this.display.present();
  }

  private async doze(program: Program, stop: AbortSignal): Promise<void> {
    while (program.isAsleep && !stop.aborted) {
      await this.clock.sleep(DOZE_MS);
      await this.controls.stick?.sample();
      program.step(this.controls.read());
      this.report();
    }
  }

  private report(): void {
    const fault = this.controls.stick?.fault;
    if (Boolean(fault) !== this.hasStickFault)
      this.options.log(fault?.message ?? 'Stick: working again.');
    this.hasStickFault = Boolean(fault);
    this.options.onTurn?.(this.display.isLit);
  }
}
