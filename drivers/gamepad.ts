import type { ButtonName, Gamepad } from './wiring';

/** What a gamepad's controls are doing. A driver, or a test, sets them. */
export class GamepadState implements Gamepad {
  isPluggedIn = true;
  readonly stick = { x: 0, y: 0 };
  private readonly held = new Set<ButtonName>();
  private readonly pressed = new Set<ButtonName>();

  /** `countsAsPress` is false if the button may have been down for a while. */
  setHeld(name: ButtonName, isHeld: boolean, countsAsPress = true): void {
    if (isHeld && countsAsPress && !this.held.has(name)) this.pressed.add(name);
    if (isHeld) this.held.add(name);
    else this.held.delete(name);
  }

  isHeld(name: ButtonName): boolean {
    return this.held.has(name);
  }

  takePress(name: ButtonName): boolean {
    return this.pressed.delete(name);
  }
}
