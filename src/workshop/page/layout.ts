import type { Size } from '../../graphics/geometry';
import { fitConsole } from '../../simulator/page/layout';
import { element } from '../../web/page/dom';

/** A narrow window shows one pane at a time. style.css has the same width. */
const NARROW = matchMedia('(max-width: 899px)');
/** How much of a wide window the console may take. The rest is for the code and for rewinding. */
const SHARE = { usual: { width: 0.42, height: 0.68 }, large: { width: 0.62, height: 1 } };
const MARGIN = 16;
/** With less room, the screen would be smaller than its own pixels. */
const LEAST = { width: 500, height: 360 };

export function fitBesideCode(screen: Size): void {
  const { clientWidth: width, clientHeight: height } = element('panes');
  if (width === 0) return;
  if (NARROW.matches) return fitConsole(screen, { width: width - MARGIN, height: height - MARGIN });
  const share = element('larger').ariaPressed === 'true' ? SHARE.large : SHARE.usual;
  const room = {
    width: Math.max(width * share.width, LEAST.width),
    height: Math.max(height * share.height - MARGIN, LEAST.height),
  };
  fitConsole(screen, room, ['right']);
}

export function showPane(pane: string): void {
  if (document.body.dataset.pane === pane) return;
  document.body.dataset.pane = pane;
  for (const tab of element('tabs').children)
    tab.ariaPressed = String((tab as HTMLButtonElement).value === pane);
  dispatchEvent(new Event('resize'));
}

export function connectLayoutButtons(): void {
  for (const tab of element('tabs').querySelectorAll('button'))
    tab.onclick = () => showPane(tab.value);
  const larger = element('larger');
  larger.onclick = () => {
    larger.ariaPressed = String(larger.ariaPressed !== 'true');
    dispatchEvent(new Event('resize'));
  };
  showPane('code');
}
