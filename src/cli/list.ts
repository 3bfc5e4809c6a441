import { BUILT_IN } from '../authoring/library';
import { translate } from '../graphics/phrase';
import { localeLanguage } from '../config/language';
import { sudoHint } from '../system/state-folder';
import { openLibrary } from '../console/launch';
import { log } from '../system/process';

export function list(): void {
  const games = openLibrary().games();
  const width = Math.max(...games.map(({ id }) => id.length)) + 2;
  const rows = games.map((game) => {
    const origin = BUILT_IN.includes(game) ? 'built in' : 'added';
    const title = game.fault ? game.fault.problem : translate(game.title, localeLanguage());
    return `${game.id.padEnd(width)}${origin.padEnd(10)}${title}`;
  });
  log(rows.join('\n') + sudoHint());
}
