import { BLACK, type Canvas, GREY } from 'pipocket';

/** Where a line of text at scale 2 stands in the bar. */
export const BAR_TEXT_Y = 4;

/** An empty score bar, whose last row is the line that divides it from the field. */
export function drawBar(canvas: Canvas, height: number): void {
  canvas.fillRect(0, 0, canvas.width, height - 1, BLACK);
  canvas.fillRect(0, height - 1, canvas.width, 1, GREY);
}
