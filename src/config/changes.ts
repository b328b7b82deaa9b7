import { child, entriesOf, isTable, valueAt, type ConfigChange, type Path } from './data.js';
import { Mistake } from './Mistake.js';

/** The smallest edits that turn one config into another. A list that changes its length is replaced whole. */
export function diffConfig(before: unknown, after: unknown, path: Path = []): ConfigChange[] {
  if (before === after) return [];
  const alike = Array.isArray(before)
    ? Array.isArray(after) && before.length === after.length
    : isTable(before) && isTable(after);
  if (!alike) return [after === undefined ? { path } : { path, value: after }];
  const keys = new Set([...entriesOf(before), ...entriesOf(after)].map(([key]) => key));
  return [...keys].flatMap((key) => diffConfig(child(before, key), child(after, key), [...path, key]));
}

/** A copy of the data with the edits made. What they do not touch is shared with the original. */
export function patchConfig<T>(data: T, changes: readonly ConfigChange[]): T {
  // Each list or table is copied once, however many edits fall inside it.
  const copies = new Set<unknown>();
  const edit = (node: unknown, change: ConfigChange, depth: number): unknown => {
    const key = change.path[depth];
    if (key === undefined) return change.value;
    const fits = Array.isArray(node) ? child(node, key) !== undefined && key !== 'length' : isTable(node);
    if (!fits || key === '__proto__') throw new Mistake(`the config has no ${change.path.join('.')} to change`);
    const copy = (copies.has(node) ? node : Array.isArray(node) ? [...node] : { ...(node as object) }) as Record<
      string,
      unknown
    >;
    copies.add(copy);
    const value = edit(child(node, key), change, depth + 1);
    if (value === undefined) delete copy[key];
    else copy[key] = value;
    return copy;
  };
  return changes.reduce<unknown>((node, change) => edit(node, change, 0), data) as T;
}

/** The path of the outermost list in `data` that a path leads into, if it leads into any. */
export function outerList(data: unknown, path: Path): Path | undefined {
  const depth = path.findIndex((_, end) => Array.isArray(valueAt(data, path.slice(0, end))));
  return depth < 0 ? undefined : path.slice(0, depth);
}
