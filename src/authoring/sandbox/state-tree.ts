// A game's state as a tree. Only the open branches are read, so its size does not matter.
import { nameOf, type Parts, partsOf, shortened } from './state-parts';

/** The keys that lead from the state to one of its values. */
export type Path = string[];

export interface Branch {
  key: string;
  /** The value, or the start of what it holds. */
  text: string;
  canOpen?: boolean;
  /** Only an open branch has these. */
  branches?: Branch[];
  /** How many more parts it has than `branches`. */
  more?: number;
}

const MOST = { branches: 200, inTree: 2000, inPreview: 6 };

export function treeOf(state: unknown, open: Path[]): Branch {
  const openPaths = new Set([[], ...open].map((path) => JSON.stringify(path)));
  let room = MOST.inTree;

  function grow(value: unknown, path: Path, parents: unknown[]): Branch {
    const key = path.at(-1) ?? 'state';
    if (parents.includes(value))
      return { key, text: `↻ ${['state', ...path.slice(0, parents.indexOf(value))].join('.')}` };
    const isOpen = openPaths.has(JSON.stringify(path));
    const parts = partsOf(value, isOpen ? MOST.branches : MOST.inPreview);
    if (!parts) return { key, text: nameOf(value) };
    const branch = { key, text: previewOf(parts), canOpen: parts.count > 0 };
    if (!isOpen) return branch;

    const shown = parts.first.slice(0, room);
    room -= shown.length;
    const branches = shown.map(([name, part], index) =>
      grow(part, [...path, keyOf(name, index)], [...parents, value]),
    );
    return { ...branch, branches, more: parts.count - shown.length };
  }
  return grow(state, [], []);
}

/** The key of a Map can be any value. */
function keyOf(key: unknown, index: number): string {
  if (typeof key === 'string') return shortened(key);
  return Object(key) === key ? `#${index}` : nameOf(key);
}

function previewOf({ kind, count, first }: Parts): string {
  const hasKeys = kind === 'object' || kind === 'map';
  const items = first.slice(0, MOST.inPreview).map(([key, value], index) => {
    const text = Array.isArray(value) ? '[…]' : nameOf(value);
    return hasKeys ? `${keyOf(key, index)}: ${text}` : text;
  });
  const inside = [...items, ...(count > items.length ? ['…'] : [])].join(', ');
  if (kind === 'object') return `{${inside}}`;
  const name = kind === 'map' ? 'Map' : kind === 'set' ? 'Set' : '';
  return `${name}(${count}) ${hasKeys ? `{${inside}}` : `[${inside}]`}`;
}
