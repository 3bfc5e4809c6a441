import { SILENCE } from '../../audio/commands';
import { element } from '../../web/page/dom';
import { PageControls } from '../../web/page/page-controls';
import { Screen } from '../../web/page/screen';
import { Speaker } from '../../web/page/speaker';
import { type FromPage, PAGE_BUTTONS, type ToPage } from '../protocol';
import { Inspector } from './inspector';
import { fitConsole } from './layout';
import { ScreenPointer } from './screen-pointer';

const RECONNECT_MS = 500;

const screen = new Screen(element('screen'));
const speaker = new Speaker();
const inspector = new Inspector();
const controls = new PageControls(() => send(controls.message(PAGE_BUTTONS)));
let socket: WebSocket;

function send(message: FromPage): void {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function connect(): void {
  socket = new WebSocket(`ws://${location.host}/`);
  socket.binaryType = 'arraybuffer';
  socket.onmessage = ({ data }) => {
    if (typeof data === 'string') receive(JSON.parse(data));
    else screen.paint(data);
  };
  socket.onclose = () => {
    element('offline').hidden = false;
    element('dark').hidden = true;
    controls.releaseAll();
    speaker.play(SILENCE);
    setTimeout(connect, RECONNECT_MS);
  };
}

function receive(message: ToPage): void {
  if (message.type === 'sound') return speaker.play(message.command, message.gain);
  if (message.type === 'cost') {
    inspector.outline(message.windows, screen.canvas);
    return inspector.count(message.bytes, message.us);
  }
  if (message.type === 'light') {
    // A monitor's light also goes with about the 2.2th power of a pixel's value.
    screen.canvas.style.filter = `brightness(${message.brightness ** (1 / 2.2)})`;
    element('dark').hidden = message.isLit;
    return;
  }
  screen.resize(message.screen);
  fitConsole(screen.canvas);
  element('board').textContent = message.board;
  element('offline').hidden = true;
}

function savePng(): void {
  const link = Object.assign(document.createElement('a'), {
    download: 'pipocket.png',
    href: screen.canvas.toDataURL(),
  });
  link.click();
}

new ScreenPointer(screen, send);
element('save').addEventListener('click', savePng);
// A control that has been clicked keeps the keyboard focus. The game needs the keys back.
for (const id of ['save', 'inspect']) {
  element(id).addEventListener('click', () => element(id).blur());
}
addEventListener('resize', () => fitConsole(screen.canvas));
fitConsole(screen.canvas);
connect();
