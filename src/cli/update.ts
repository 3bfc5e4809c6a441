import { updateFolder } from '../authoring/update';
import { version } from '../system/paths';
import { log } from '../system/process';

export function update(folder: string): void {
  const { changed, advice } = updateFolder(folder);
  log(
    [`Updated ${changed.join(', ')} in ${folder} for pipocket ${version}.`, ...advice].join('\n'),
  );
}
