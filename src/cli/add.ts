import { bundle, findEntry } from '../authoring/bundle';
import { revisionOf } from '../authoring/revision';
import { loadBundle } from '../authoring/sandbox';
import { sudoHint } from '../system/state-folder';
import { openLibrary } from '../console/launch';
import { log } from '../system/process';

export async function add(folder: string): Promise<void> {
  const build = await bundle(findEntry(folder));
  const game = loadBundle(build);
  const library = openLibrary();
  const verb = library.find(game.id) ? 'Updated' : 'Added';
  library.add(game, build, revisionOf(build));
  log(`${verb} ${game.id} in ${library.folder}. It is in the launcher now.${sudoHint()}`);
}
