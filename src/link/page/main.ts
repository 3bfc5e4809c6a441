import type { ButtonName } from '../../../drivers/wiring';
import type { Point } from '../../graphics/geometry';
import { BUTTONS } from '../../engine/input';
import { type Phrase, translate } from '../../graphics/phrase';
import { element } from '../../web/page/dom';
import { Hands } from '../../web/page/page-controls';
import { Screen } from '../../web/page/screen';
import { Speaker } from '../../web/page/speaker';
import { Visitor } from '../room-client';
import { LINK_WORDS, STANDINGS } from '../words';

const DEAD_ZONE = 0.15;
/** Buttons go at once. A thumb on the stick is reported at this pace, well within the host's limit. */
const CHECK_MS = 20;

const language = navigator.language.startsWith('fr') ? 'fr' : 'en';
const screen = new Screen(element('screen'));
const speaker = new Speaker();
const hands = new Hands(() => String(hands.held) !== String(lastHeld) && sendInput());
let visitor: Visitor | undefined;
let lastHeld: ButtonName[] = [];
let isOnKeys = false;

function say(id: string, phrase: Phrase): void {
  const text = translate(phrase, language);
  if (element(id).textContent !== text) element(id).textContent = text;
}

function join(): void {
  const code = location.hash.slice(1, 17).toUpperCase();
  const saved = JSON.parse(localStorage.getItem('seat') ?? '{}');
  visitor?.close();
  if (!code) return void (visitor = undefined);
  visitor = new Visitor({
    greeting: { code, language, token: saved.code === code ? saved.token : undefined },
    now: () => performance.now(),
    connect: () => new WebSocket(`ws://${location.host}/`),
    onWelcome(size, token) {
      // So that a reload, or scanning the code again, gets the same seat back.
      localStorage.setItem('seat', JSON.stringify({ code, token }));
      element('code').blur();
      screen.resize(size);
      fitScreen();
    },
    onPicture: (message) => screen.paint(message),
    onTone: (hz, ms) => speaker.tone(hz, ms),
  });
}

function sendInput(tap: Point | null = null): void {
  const { held, stick, pad } = hands;
  isOnKeys = Boolean(pad.x || pad.y) || (isOnKeys && !stick.x && !stick.y);
  visitor?.update({
    type: 'input',
    tilt: isOnKeys ? pad : { x: tiltOf(stick.x), y: tiltOf(stick.y) },
    position: isOnKeys ? null : stick,
    held: BUTTONS.filter((name) => held.includes(name)),
    pressed: BUTTONS.filter((name) => held.includes(name) && !lastHeld.includes(name)),
    tap,
  });
  lastHeld = held;
}

function tiltOf(position: number): number {
  const beyond = Math.max(Math.abs(position) - DEAD_ZONE, 0) / (1 - DEAD_ZONE);
  return (Math.sign(position) * Math.round(beyond * 100)) / 100;
}

function fitScreen(): void {
  const { clientWidth, clientHeight } = element('glass');
  const { width, height, style } = screen.canvas;
  style.width = `${width * Math.min(clientWidth / width, clientHeight / height)}px`;
}

function showStanding(): void {
  const standing = visitor?.standing;
  element('cover').hidden = standing === 'playing';
  element('form').hidden = standing === 'connecting' || standing === 'lost';
  if (standing === 'playing') return;
  say('status', standing ? STANDINGS[standing] : '');
  hands.releaseAll();
}

document.documentElement.lang = language;
say('label', LINK_WORDS.roomCode);
say('join', LINK_WORDS.join);
say('click', LINK_WORDS.click);
element('form').addEventListener('submit', (event) => {
  event.preventDefault();
  history.replaceState(null, '', `#${element<HTMLInputElement>('code').value.replace(/\W/g, '')}`);
  join();
});
screen.canvas.addEventListener('pointerdown', (event) => sendInput(screen.pixelAt(event)));
addEventListener('hashchange', join);
addEventListener('resize', fitScreen);
setInterval(() => {
  // A phone that is locked or put away falls silent, so that the game pauses.
  if (document.hidden) return;
  visitor?.check();
  sendInput();
  showStanding();
}, CHECK_MS);
fitScreen();
join();
