import type { Canvas } from '../../graphics/canvas';
import { BLACK, WHITE } from '../../graphics/colour';
import type { Host } from './room';
import type { Menu } from '../widgets/menu';
import {
  type Block,
  heightOf,
  lines,
  page,
  PALETTE,
  SCALE,
  scaleToFit,
  spread,
} from '../widgets/theme';
import { wantsToJoin, WORDS } from './words';

const GAPS = 8;

/** The screen that waits for a second player. `menu` answers a console that has asked to join. */
export function drawInvitation(
  canvas: Canvas,
  { invitation, status, request }: Host,
  menu?: Menu,
): void {
  if (request && menu) {
    const area = page(canvas, WORDS.playNetwork, WORDS.menuHint);
    return spread(area, [lines(canvas, wantsToJoin(request.name)), menu.block(canvas)]);
  }
  const area = page(canvas, invitation?.name ?? WORDS.playNetwork, WORDS.backHint);
  if (!invitation) return spread(area, [lines(canvas, status)]);

  const { address, code, qr } = invitation;
  const words = [
    lines(canvas, address, {
      width: Infinity,
      scale: scaleToFit(canvas, address, canvas.width, SCALE),
    }),
    lines(canvas, `Code ${code}`, { colour: PALETTE.accent }),
  ];
  const room = Math.min(area.height - heightOf(words) - GAPS, canvas.width);
  spread(area, [qrCode(canvas, qr, Math.floor(room / qr.length)), ...words]);
}

function qrCode(canvas: Canvas, modules: boolean[][], scale: number): Block {
  const size = modules.length * scale;
  const left = Math.trunc((canvas.width - size) / 2);
  return {
    height: size,
    draw: (top) =>
      modules.forEach((row, y) =>
        row.forEach((isDark, x) =>
          canvas.fillRect(left + x * scale, top + y * scale, scale, scale, isDark ? BLACK : WHITE),
        ),
      ),
  };
}
