// The rest of the code can assume the usual wiring. These turn a pin round for the other wiring.
import type { InputPin, OutputPin } from './ports';

export function invertedInput(pin: InputPin): InputPin {
  return {
    read: () => !pin.read(),
    watch: (listener) => pin.watch((high) => listener(!high)),
    close: () => pin.close(),
  };
}

export function invertedOutput(pin: OutputPin): OutputPin {
  return { write: (high) => pin.write(!high), close: () => pin.close() };
}
