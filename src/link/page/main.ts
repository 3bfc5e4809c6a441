import type { Point } from '../../graphics/geometry';
import { BUTTONS } from '../../engine/input';
import { type Phrase, translate } from '../../graphics/phrase';
import { element } from '../../web/page/dom';
import { PageControls } from '../../web/page/page-controls';
import { Screen } from '../../web/page/screen';
import { Speaker } from '../../web/page/speaker';
import { RoomClient } from '../room-client';
import { LINK_WORDS, STATUS_WORDS } from '../words';

/** Buttons are sent at once. The stick is sent this often, which is well under the host's limit. */
const CHECK_MS = 20;

const language = navigator.language.startsWith('fr') ? 'fr' : 'en';
const screen = new Screen(element('screen'));
const speaker = new Speaker();
const controls = new PageControls(() => controls.hasButtonNews && sendInput());
let client: RoomClient | undefined;

function say(id: string, phrase: Phrase): void {
  const text = translate(phrase, language);
  if (element(id).textContent !== text) element(id).textContent = text;
}

function join(): void {
  const code = location.hash.slice(1, 17).toUpperCase();
  const saved = JSON.parse(localStorage.getItem('seat') ?? '{}');
  client?.close();
  if (!code) return void (client = undefined);
  client = new RoomClient({
    greeting: { code, language, token: saved.code === code ? saved.token : undefined },
    now: () => performance.now(),
    connect: () => new WebSocket(`ws://${location.host}/`),
    onWelcome(size, token) {
      // With this, the player gets the same seat back after a reload, or after scanning the code
      // again.
      localStorage.setItem('seat', JSON.stringify({ code, token }));
      element('code').blur();
      screen.resize(size);
      fitScreen();
    },
    onPicture: (message) => screen.paint(message),
    onSound: (command) => speaker.play(command),
  });
}

function sendInput(tap: Point | null = null): void {
  const message = controls.message(BUTTONS, tap);
  client?.update(message);
}

function fitScreen(): void {
  const { clientWidth, clientHeight } = element('glass');
  const { width, height, style } = screen.canvas;
  style.width = `${width * Math.min(clientWidth / width, clientHeight / height)}px`;
}

function showStatus(): void {
  const status = client?.status;
  element('cover').hidden = status === 'playing';
  element('form').hidden = status === 'connecting' || status === 'lost';
  if (status === 'playing') return;
  say('status', status ? STATUS_WORDS[status] : '');
  controls.releaseAll();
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
  // A phone that is locked, or shows another app, sends nothing. The game then pauses.
  if (document.hidden) return;
  client?.check();
  sendInput();
  showStatus();
}, CHECK_MS);
fitScreen();
join();
