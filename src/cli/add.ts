import { bundle, findEntry } from '../authoring/bundle';
import { revisionOf } from '../authoring/revision';
import type { Bundle } from '../authoring/sandbox/messages';
import { Sandbox } from '../authoring/sandbox/sandbox';
import { openLibrary } from '../console/launch';
import type { GameInfo } from '../engine/game';
import { log } from '../system/process';
import { sudoHint } from '../system/state-folder';
import { withoutRoot } from '../system/without-root';

export async function add(folder: string): Promise<void> {
  const build = await bundle(findEntry(folder));
  const info = await withoutRoot(__filename, readInfo, build);
  const library = openLibrary();
  const verb = library.find(info.id) ? 'Updated' : 'Added';
  library.add(info, build, revisionOf(build));
  log(`${verb} ${info.id} in ${library.folder}. It is in the launcher now.${sudoHint()}`);
}

/** Only the game's own code can say what its id, title and icon are. */
export function readInfo(build: Bundle, giveUpRoot: () => void): GameInfo {
  const game = new Sandbox(build, { beforeRun: giveUpRoot });
  game.close();
  return game.info;
}
