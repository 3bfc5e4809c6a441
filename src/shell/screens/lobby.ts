import type { Canvas } from '../../graphics/canvas';
import type { Gestures } from '../../input/gestures';
import { Menu } from '../widgets/menu';
import { drawQrCode } from '../widgets/qr-code';
import { lines, page, PALETTE, SCALE, scaleToFit, spread } from '../widgets/theme';
import type { Invitation, JoinRequest, Room } from './room';
import type { Scene, Services } from './scene';
import { wantsToJoin, WORDS } from './words';

/** Shows how to join, and waits for a guest. */
export class Lobby implements Scene {
  /** The request that is on the screen, and the menu that answers it. */
  private question?: { request: JoinRequest; menu: Menu };

  constructor(
    private readonly shell: Services,
    private readonly room: Room,
    private readonly leave: (hasGuests: boolean) => void,
  ) {}

  get keepsAwake(): boolean {
    return this.room.request !== undefined;
  }

  update(gestures: Gestures): void {
    const { room, question } = this;
    for (const guest of room.guests) if (!guest.isPresent) room.remove(guest);
    if (room.guests.length > 0) this.leave(true);
    else if (room.request !== question?.request) this.ask(room.request);
    else if (question) question.menu.update(gestures);
    else if (gestures.confirms || gestures.goesBack) this.leave(false);
  }

  draw(canvas: Canvas): void {
    const { invitation, status } = this.room;
    if (this.question) {
      const { request, menu } = this.question;
      const area = page(canvas, WORDS.playNetwork, WORDS.menuHint);
      spread(area, [lines(canvas, wantsToJoin(request.name)), menu.block(canvas)]);
    } else if (invitation) {
      drawInvitation(canvas, invitation);
    } else {
      spread(page(canvas, WORDS.playNetwork, WORDS.backHint), [lines(canvas, status)]);
    }
  }

  private ask(request?: JoinRequest): void {
    this.question = request && {
      request,
      menu: new Menu(
        [
          { label: WORDS.accept, choose: () => request.answer(true) },
          { label: WORDS.refuse, choose: () => request.answer(false) },
        ],
        this.shell.tick,
      ),
    };
  }
}

function drawInvitation(canvas: Canvas, { name, address, code, qr }: Invitation): void {
  const area = page(canvas, name, WORDS.backHint);
  const words = [
    lines(canvas, address, {
      width: Infinity,
      scale: scaleToFit(canvas, address, canvas.width, SCALE),
    }),
    lines(canvas, `Code ${code}`, { colour: PALETTE.accent }),
  ];
  drawQrCode(canvas, area, qr, words);
}
