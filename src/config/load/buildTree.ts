import { child, isTable } from '../data.js';
import { matchItems } from './matchItems.js';
import { byName, Kinds } from '../schema/Kinds.js';
import { bare, childSchema, type Bare, type Marks } from '../schema/unwrap.js';
import type { z } from '../schema/zod.js';

/** Terrain and lists of plain values are never edited in place, so all sessions share one frozen copy. */
const shared = /* @__PURE__ */ new WeakMap<object, unknown>();

/** The lists that a live edit replaces, while it keeps their items. */
export const editableLists = /* @__PURE__ */ new WeakSet<object>();

/**
 * Turns validated data into the read-only objects that a game holds, or brings such an object up to date.
 * @param node What was built from `before`, to be kept if it can be.
 * @param name The name that a kind gains.
 */
export function buildNode(
  schema: z.core.$ZodType,
  data: unknown,
  node?: unknown,
  before?: unknown,
  name?: string,
): unknown {
  if (typeof data !== 'object' || data === null) return data;
  if (data === before) return node;
  if (shared.has(data)) return shared.get(data);
  const { declared, share, keys } = planFor(schema, data);
  const old = share ? undefined : node;
  const built = Array.isArray(data)
    ? buildList(declared, data, old, before)
    : buildTable(declared, keys, data, isTable(old) ? old : undefined, before, name);
  if (share && name === undefined) shared.set(data, built);
  return built;
}

export type NodeFields = readonly (readonly [string, unknown])[];

interface Plan {
  schema: z.core.$ZodType;
  declared: Bare;
  share: boolean;
  keys: readonly string[];
}

const plans = /* @__PURE__ */ new WeakMap<object, Plan>();

/** What a list or table is, worked out once for all the sessions that are built from it. */
function planFor(schema: z.core.$ZodType, data: object): Plan {
  let plan = plans.get(data);
  if (plan?.schema !== schema) {
    const declared = bare(schema, data);
    const { def, marks } = declared;
    const isList = Array.isArray(data);
    // Declared keys come in the order of their declaration and all others sorted, whatever the file's order.
    const order = def.type === 'object' ? Object.keys(def.shape).filter((key) => child(data, key) !== undefined) : [];
    const all = isList ? [] : Object.keys(data);
    const keys = order.length === all.length ? order : [...new Set([...order, ...all.sort(byName)])];
    const holdsCurves = isList && bare(childSchema(declared, 0) ?? schema).marks.curve;
    const share = marks.terrain ?? (isList && !holdsCurves && data.every((item) => typeof item !== 'object'));
    plans.set(data, (plan = { schema, declared, share, keys }));
  }
  return plan;
}

function buildChild(parent: Bare, key: string | number, data: object, node: unknown, before: unknown): unknown {
  const value = child(data, key);
  if (typeof value !== 'object' && typeof value !== 'number') return value;
  const schema = childSchema(parent, key) ?? parent.schema;
  const { curve } = bare(schema).marks;
  if (curve && value !== null) return buildCurve(curve, value, node);
  const was = node === undefined ? undefined : before;
  return buildNode(schema, value, node, was, parent.marks.kinds ? `${key}` : undefined);
}

/** A curve from its data. One that exists is kept, so an element that holds it follows an edit. */
export function buildCurve(
  { prototype, fieldsFor }: NonNullable<Marks['curve']>,
  data: unknown,
  node?: unknown,
): object {
  const curve =
    isTable(node) && Object.getPrototypeOf(node) === prototype ? node : (Object.create(prototype) as object);
  return setFields(curve, Object.entries(fieldsFor(data)));
}

function buildList(declared: Bare, data: readonly unknown[], node: unknown, before: unknown): unknown {
  const old: unknown[] = Array.isArray(node) && Array.isArray(before) ? node : [];
  const sources = old.length > 0 ? matchItems(before as unknown[], data) : [];
  const list = data.map((_, i) => buildChild(declared, i, data, old[sources[i]], child(before, sources[i])));
  const same = old === node && old.length === list.length && list.every((item, i) => item === old[i]);
  if (same) return old;
  editableLists.add(list);
  return Object.freeze(list);
}

function buildTable(
  declared: Bare,
  keys: readonly string[],
  data: object,
  node: object | undefined,
  before: unknown,
  name?: string,
): object {
  if (declared.marks.kinds) {
    const old = node instanceof Kinds && node.names ? node : undefined;
    const previous = new Map<string, unknown>(old?.names.map((key, i) => [key, old.all[i]]));
    const all = keys.map((key) => buildChild(declared, key, data, previous.get(key), child(before, key)));
    return setFields(node ?? (Object.create(Kinds.prototype) as object), [
      ['names', Object.freeze([...keys])],
      ['all', Object.freeze(all)],
    ]);
  }
  const fields = keys.map((key): [string, unknown] => [
    key,
    buildChild(declared, key, data, child(node, key), child(before, key)),
  ]);
  return setFields(node ?? {}, name === undefined ? fields : [['name', name], ...fields]);
}

/** Plain properties are as quick to read as any. Not writable, so a game's write throws; a patch redefines them. */
export function setFields(node: object, fields: NodeFields): object {
  const keys = Object.keys(node);
  if (keys.length !== fields.length || keys.some((key, i) => key !== fields[i]?.[0])) {
    for (const key of keys) Reflect.deleteProperty(node, key);
  }
  for (const [key, value] of fields) Object.defineProperty(node, key, { value, enumerable: true, configurable: true });
  return node;
}
