import { element } from '../../web/page/dom';
import { PageControls } from '../../web/page/page-controls';
import { Screen } from '../../web/page/screen';
import { Speaker } from '../../web/page/speaker';
import { type FromPage, PAGE_BUTTONS, type ToPage } from '../protocol';
import { Inspector } from './inspector';

const RECONNECT_MS = 500;
const PAGE_MARGINS = 24;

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
    else inspector.outline(screen.paint(data), screen.canvas);
  };
  socket.onclose = () => {
    element('offline').hidden = false;
    controls.releaseAll();
    speaker.play(0);
    setTimeout(connect, RECONNECT_MS);
  };
}

function receive(message: ToPage): void {
  if (message.type === 'sound') return speaker.play(message.hz);
  if (message.type === 'cost') return inspector.count(message.bytes, message.us);
  screen.resize(message.screen);
  fitGlass();
  element('board').textContent = message.board;
  element('offline').hidden = true;
}

/** Gives every pixel the same whole number of the monitor's, which is what keeps it crisp. */
function fitGlass(): void {
  const { width, height } = screen.canvas;
  const [glass, handheld] = [element('glass'), element('handheld')];
  // The body's own width is only known around a glass too wide to rattle in it.
  glass.style.width = '1000px';
  const room = Math.min(
    (innerWidth - PAGE_MARGINS - handheld.offsetWidth + glass.offsetWidth) / width,
    (innerHeight - PAGE_MARGINS - handheld.offsetHeight + glass.offsetHeight) / height,
  );
  const scale =
    Math.max(Math.floor(room * devicePixelRatio), Math.ceil(devicePixelRatio)) / devicePixelRatio;
  Object.assign(glass.style, {
    width: `${width * scale}px`,
    height: `${height * scale}px`,
  });
}

function savePng(): void {
  const link = Object.assign(document.createElement('a'), {
    download: 'pipocket.png',
    href: screen.canvas.toDataURL(),
  });
  link.click();
}

screen.canvas.addEventListener('pointermove', (event) => {
  const { x, y } = screen.pixelAt(event);
  const along = (pixel: number, size: number): number =>
    Math.round(((2 * pixel) / (size - 1) - 1) * 1000) / 1000;
  send({
    type: 'point',
    position: { x: along(x, screen.canvas.width), y: along(y, screen.canvas.height) },
  });
});
screen.canvas.addEventListener('pointerdown', (event) => {
  if (event.button === 0) send(controls.message(PAGE_BUTTONS, screen.pixelAt(event)));
});
element('save').addEventListener('click', savePng);
// A control that has been clicked keeps the keyboard focus. The game needs the keys back.
for (const id of ['save', 'inspect']) {
  element(id).addEventListener('click', () => element(id).blur());
}
addEventListener('resize', fitGlass);
fitGlass();
connect();
