// A game that makes one kind of drawing call many times. The x of a tap chooses the kind.
import { type Canvas, defineGame, RED } from 'pipocket';
import { speckled } from '../../test/support/busy-games';

const [BALL, TILE] = [speckled(16, 1, true), speckled(16, 2, false)];
const HAND_MADE = { ...BALL };

export const CALLS_A_FRAME = 300;

/** `sdl` names the same work in sdl.c. */
export const CALLS: {
  name: string;
  sdl?: string;
  draw(canvas: Canvas, x: number, y: number): void;
}[] = [
  { name: 'Nothing', draw() {} },
  {
    name: '`sprite`, 16×16 with transparency',
    sdl: 'keyed',
    draw: (canvas, x, y) => canvas.sprite(BALL, x, y),
  },
  {
    name: '`sprite`, 16×16 and opaque',
    sdl: 'opaque',
    draw: (canvas, x, y) => canvas.sprite(TILE, x, y),
  },
  { name: '`sprite`, at scale 2', draw: (canvas, x, y) => canvas.sprite(BALL, x, y, 2) },
  {
    name: '`sprite`, from an object made by hand',
    draw: (canvas, x, y) => canvas.sprite(HAND_MADE, x, y),
  },
  {
    name: '`fillRect`, 16×16',
    sdl: 'small',
    draw: (canvas, x, y) => canvas.fillRect(x, y, 16, 16, RED),
  },
  {
    name: '`fillRect`, 100×100',
    sdl: 'large',
    draw: (canvas, x, y) => canvas.fillRect(x / 2, y / 2, 100, 100, RED),
  },
  { name: '`clear`', sdl: 'clear', draw: (canvas) => canvas.clear(RED) },
  { name: '`strokeRect`, 16×16', draw: (canvas, x, y) => canvas.strokeRect(x, y, 16, 16, RED) },
  { name: '`pixel`', draw: (canvas, x, y) => canvas.pixel(x, y, RED) },
  { name: '`line`, from the centre', draw: (canvas, x, y) => canvas.line(120, 160, x, y, RED) },
  { name: '`fillCircle`, radius 16', draw: (canvas, x, y) => canvas.fillCircle(x, y, 16, RED) },
  { name: '`strokeCircle`, radius 16', draw: (canvas, x, y) => canvas.strokeCircle(x, y, 16, RED) },
  {
    name: '`text`, 10 characters at scale 2',
    draw: (canvas, x, y) => canvas.text('Score 1234', x / 2, y, { scale: 2 }),
  },
];

export const game = defineGame({
  id: 'drawing',
  title: 'Drawing',
  controls: 'None',
  start: () => ({ kind: 0 }),
  update(state, [input]) {
    state.kind = input.tap!.x;
  },
  draw({ kind }, canvas) {
    const { draw } = CALLS[kind];
    for (let call = 0; call < CALLS_A_FRAME; call++)
      draw(canvas, (call * 37) % 224, (call * 91) % 304);
  },
});
