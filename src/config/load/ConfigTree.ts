import { patchConfig } from '../changes.js';
import { child, entriesOf, type ConfigChange } from '../data.js';
import { Mistake } from '../Mistake.js';
import type { ConfigClass } from '../schema/declarations.js';
import { Kinds } from '../schema/Kinds.js';
import { buildNode, setFields, type NodeFields } from './buildTree.js';

type Data = Readonly<Record<string, unknown>>;

/** The config as one patch left it. Revisions form a tree, since play can go back and then be patched another way. */
export interface Revision {
  readonly data: Data;
  readonly parent?: Revision;
  readonly depth: number;
  /** The tables that the patch changed. */
  readonly edits: readonly { node: object; before: NodeFields; after: NodeFields }[];
}

/** One session's config as the read-only objects that its game holds. A live edit changes them in place. */
export class ConfigTree {
  private readonly roots = new Map<ConfigClass, object>();
  private index: { paths: Map<object, string>; nodes: Map<string, object> } | undefined;
  /** Patches are logged only once someone has asked for a revision to come back to. */
  private current: Revision | undefined;

  /** @param data Validated data by stem, with `level` and `setup`. It is never changed; a patch replaces it. */
  constructor(
    private readonly classes: readonly ConfigClass[],
    public data: Data,
  ) {}

  /** The one instance of a declared class, built when first asked for. */
  get<T extends object>(Class: ConfigClass<T>): T {
    let root = this.roots.get(Class);
    if (!root) {
      if (!this.classes.includes(Class)) throw new Mistake(`the config "${Class.stem}" is not listed in defineGame`);
      root = Object.create(Class.prototype as object) as object;
      buildNode(Class.schema, this.data[Class.stem] ?? {}, root);
      this.roots.set(Class, root);
    }
    return root as T;
  }

  /** An object's path in the config. One that an edit has deleted or replaced has none. */
  pathOf(value: object): string | undefined {
    return this.indexed().paths.get(value);
  }

  /** The object at a path that `pathOf` gave. */
  at(path: string): object | undefined {
    return this.indexed().nodes.get(path);
  }

  /** Makes edits in place: tables keep their identity, so an element that holds its spec follows the edit. */
  patch(changes: readonly ConfigChange[]): void {
    const { data: before, current: parent } = this;
    const tables = parent ? [...this.indexed().paths.keys()].filter((node) => !Array.isArray(node)) : [];
    const fields = tables.map((node) => Object.entries(node));
    this.data = patchConfig(before, changes);
    for (const [{ stem, schema }, root] of this.roots)
      if (this.data[stem] !== before[stem]) buildNode(schema, this.data[stem] ?? {}, root, child(before, stem));
    this.index = undefined;
    if (!parent) return;
    const edits = tables
      .map((node, i) => ({ node, before: fields[i], after: Object.entries(node) }))
      .filter((edit) => !sameFields(edit.before, edit.after));
    this.current = { data: this.data, parent, depth: parent.depth + 1, edits };
  }

  revision(): Revision {
    return (this.current ??= { data: this.data, depth: 0, edits: [] });
  }

  /** Undoes and redoes patches, until every table is as it was at that revision. */
  moveTo(goal: Revision): void {
    if (goal === this.current) return;
    const redo: Revision[] = [];
    for (let from = this.revision(), to = goal; from !== to;) {
      if (from.depth > to.depth) {
        for (const { node, before } of from.edits) setFields(node, before);
        from = from.parent as Revision;
      } else {
        redo.push(to);
        to = to.parent as Revision;
      }
    }
    for (const { edits } of redo.reverse()) for (const { node, after } of edits) setFields(node, after);
    this.current = goal;
    this.data = goal.data;
    this.index = undefined;
  }

  private indexed(): NonNullable<ConfigTree['index']> {
    if (this.index) return this.index;
    const paths = new Map<object, string>();
    const nodes = new Map<string, object>();
    const add = (node: object, path: string): void => {
      if (!paths.has(node)) paths.set(node, path);
      nodes.set(path, node);
      const kinds = node instanceof Kinds;
      // A kind is found by its name, never by its position. Escaping keeps `a.b` apart from `b` inside `a`.
      for (const [key, item] of kinds
        ? node.names.map((name, i) => [name.toLowerCase(), node.all[i]])
        : entriesOf(node)) {
        if (typeof item === 'object' && item) add(item, `${path}.${String(key).replace(/[\\.]/g, '\\$&')}`);
      }
      if (kinds) for (const list of ['names', 'all'] as const) add(node[list], `${path}.\\${list}`);
    };
    for (const Class of this.classes) add(this.get(Class), Class.stem);
    return (this.index = { paths, nodes });
  }
}

function sameFields(a: NodeFields, b: NodeFields): boolean {
  return a.length === b.length && a.every(([key, value], i) => key === b[i][0] && Object.is(value, b[i][1]));
}
