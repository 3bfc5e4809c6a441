import { clamp, type Point, type Rect, type Size } from '../../graphics/geometry';
import { channels } from '../../graphics/colour';
import { paintWindows, type Picture } from '../windows';

/** Shows the windows that the console sends. */
export class Screen {
  private picture: Picture = { width: 0, height: 0, pixels: new Uint16Array() };
  private image?: ImageData;

  constructor(readonly canvas: HTMLCanvasElement) {}

  resize({ width, height }: Size): void {
    Object.assign(this.canvas, { width, height });
    this.picture = { width, height, pixels: new Uint16Array(width * height) };
    this.image = new ImageData(width, height);
    this.image.data.fill(255);
  }

  paint(message: ArrayBuffer): Rect[] {
    const { picture, image } = this;
    const windows = paintWindows(picture, message);
    for (const { x, y, width, height } of windows) {
      for (let row = y; row < y + height; row++) {
        const start = row * picture.width + x;
        for (let at = start; at < start + width; at++)
          image!.data.set(channels(picture.pixels[at]), at * 4);
      }
      this.canvas.getContext('2d')!.putImageData(image!, 0, 0, x, y, width, height);
    }
    return windows;
  }

  /** The pixel under a pointer. */
  pixelAt({ clientX, clientY }: PointerEvent): Point {
    const box = this.canvas.getBoundingClientRect();
    const { width, height } = this.canvas;
    return {
      x: clamp(Math.floor(((clientX - box.left) / box.width) * width), 0, width - 1),
      y: clamp(Math.floor(((clientY - box.top) / box.height) * height), 0, height - 1),
    };
  }
}
