// "Press A": learns the pin of each button.
import { BUTTON_NAMES, type ButtonName } from '../../../drivers/wiring';
import { isUsers } from '../../config/sources';
import { steps } from '../../engine/time';
import type { Phrase } from '../../graphics/phrase';
import { DOUBLE_CLICK_STEPS, drawPage, keysOfConfig, paragraphsOf } from './questions';
import type { Lesson, Script } from './script';
import { noPressSeen, PRESS, SET_UP_WORDS } from './words';

/** After this time, the screen says which wire to check. */
const SLOW_STEPS = steps(8000);

/** Asks for those of the buttons that this board has. */
export function* learnButtons(lesson: Lesson, names: ButtonName[]): Script {
  const { config, controls } = lesson;
  const fitted = names.filter(
    (name) =>
      name in config.buttons || config.settings.get(`buttons.${name}`)?.source === 'learned',
  );
  const fixed = yield* keysOfConfig(lesson, 'buttons', fitted);
  for (const name of fitted.filter((each) => !fixed.includes(each))) {
    const pin = yield* waitForPress(lesson, name);
    // The console needs a click. So no other button may take the click's pin before it is found.
    if (pin === undefined && name === 'click') return;
    if (pin === undefined) continue;
    for (const other of BUTTON_NAMES.filter((each) => controls.pins[each] === pin)) {
      delete controls.pins[other];
      lesson.learned.buttons[other] = 'none';
    }
    lesson.learned.buttons[name] = controls.pins[name] = pin;
    lesson.tick();
  }
}

/** Gives `undefined` if the player skips this button. */
function* waitForPress(lesson: Lesson, name: ButtonName): Script<number | undefined> {
  const { config, controls } = lesson;
  const isKnown = (other: ButtonName): boolean =>
    BUTTON_NAMES.indexOf(other) < BUTTON_NAMES.indexOf(name) &&
    (other === 'click' || lesson.learned.buttons[other] !== undefined) &&
    (other === 'click' || controls.workingPins.has(controls.pins[other]!));
  const taken = BUTTON_NAMES.filter(
    (other) => isKnown(other) || isUsers(config.settings.get(`buttons.${other}`)),
  ).map((other) => controls.pins[other]);
  const request = name === 'click' && !config.stick ? SET_UP_WORDS.pressOk : PRESS[name];
  const clickHint = config.stick ? SET_UP_WORDS.skipClickHint : ' ';
  const hint = name === 'click' ? clickHint : SET_UP_WORDS.skipHint;
  controls.ignoreHeld();
  for (let age = 0; ; age++) {
    const help: Phrase[] = age < SLOW_STEPS ? [] : [noPressSeen(name, config)];
    const gestures = yield (canvas) =>
      drawPage(lesson, canvas, hint, paragraphsOf(canvas, [request, ...help]));
    const pin = controls.pressedPin;
    if (pin !== undefined && !taken.includes(pin)) return pin;
    if (gestures.confirms && age >= DOUBLE_CLICK_STEPS) return undefined;
  }
}
