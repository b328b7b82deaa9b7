import { Mistake } from '../../config/Mistake.js';
import { ELEMENT_FIELDS, ElementObj, placeElement } from '../../model/ElementObj.js';
import type { Codec } from '../../model/savedAs.js';
import { BOX_FIELDS, codecBatches, columnsOf, isPlain, type Graph, type Shape, type Value } from './Graph.js';
import { LOCKS, Unsavable, bytesOf, defineField, setField, setItems, trimFields, type Layout } from './Layout.js';
import type { Scope } from './Scope.js';

/** V8 makes a slow dictionary of an object that gains more fields than this by assignment, but not by definition. */
const MOST_ASSIGNED = 16;
const WORDS = new Map<unknown, number | undefined>([
  ['undefined', undefined],
  ['NaN', NaN],
  ['Infinity', Infinity],
  ['-Infinity', -Infinity],
  ['-0', -0],
]);

/** A shape, with what is needed to read its rows. */
interface Template extends Shape {
  readonly layout: Layout;
  readonly fields: readonly string[];
  /** Where each of `fields` stands in a row. */
  readonly columns: readonly number[];
  readonly firstItem: number;
}

export interface DecodeOptions {
  /** Objects to fill in place of new ones, by class name: the stage, the services and the camera. */
  readonly existing: ReadonlyMap<string, object>;
  /** Shown the objects, by row, while they can still be changed. */
  readonly migrate: (objects: readonly object[]) => void;
}

/** Rebuilds a graph's objects, by row. No constructor of a game's runs, except through a codec. */
export function decode(graph: Graph, scope: Scope, options: DecodeOptions): object[] {
  return new Decoder(graph, scope).run(options);
}

class Decoder {
  private readonly templates: readonly Template[];
  private readonly objects: object[] = [];
  /** Where each row that shares its memory lies. */
  private readonly views = new Map<number, [ArrayBuffer, number]>();
  /** For each codec's row that is not built yet, the rows that hold it. */
  private readonly waiting = new Map<number, Set<number>>();
  private row = 0;

  constructor(
    private readonly graph: Graph,
    private readonly scope: Scope,
  ) {
    this.templates = graph.shapes.map((shape) => templateOf(shape, scope));
    for (const { bytes, views } of graph.buffers ?? []) {
      const { buffer } = Uint8Array.from(bytes);
      for (const [row, offset] of views) this.views.set(row, [buffer, offset]);
    }
  }

  run({ existing, migrate }: DecodeOptions): object[] {
    const { graph, objects, waiting } = this;
    const unused = new Map(existing);
    graph.rows.forEach((_, row) => {
      const { type, layout, fields, codec } = this.templateAt(row);
      const found = unused.get(type);
      unused.delete(type);
      if (found) trimFields(found, layout, fields);
      if (codec) waiting.set(row, new Set());
      objects.push(found ?? (codec ? {} : this.create(row)));
    });
    objects.forEach((_, row) => waiting.has(row) || this.fill(row));
    // A codec is handed data that is complete, so its object comes last, and those that hold it are filled again.
    for (const batch of codecBatches(graph, () => missing('a codec that holds itself'))) this.build(batch);
    objects.forEach((object, row) => upgrade(object, this.templateAt(row)));
    migrate(objects);
    objects.forEach((object, row) => finish(object, this.templateAt(row)));
    return objects;
  }

  private templateAt(row: number): Template {
    return this.templates[this.graph.rows[row][0] as number];
  }

  private create(row: number): object {
    const { layout, fields, firstItem } = this.templateAt(row);
    const { native, prototype } = layout;
    if (!native) return emptyObject(layout, fields);
    const length = this.graph.rows[row].length - firstItem;
    const [buffer, offset] = this.views.get(row) ?? [];
    let args: unknown[] = [];
    if (layout.container === 'binary') {
      if (buffer && native === ArrayBuffer) return Object.setPrototypeOf(buffer, prototype) as object;
      args = buffer ? [buffer, offset, length] : [native === DataView ? new ArrayBuffer(length) : length];
    }
    return Reflect.construct(native, args, (prototype as object).constructor) as object;
  }

  private fill(row: number): void {
    const { layout, fields, columns, firstItem } = this.templateAt(row);
    const values = this.graph.rows[(this.row = row)];
    const object = this.objects[row];
    if (layout.element) {
      const box = BOX_FIELDS.map((_, i) => this.read(values[i + 1]) as number);
      if (!box.every(Number.isFinite)) missing(`a place for element ${box[0]}`);
      placeElement(object as ElementObj, box);
    }
    if (layout.container !== 'none') {
      const items = values.slice(firstItem).map((value) => this.read(value));
      if (layout.container !== 'binary') setItems(object, layout, items);
      else if (!this.views.has(row))
        Uint8Array.prototype.set.call('BYTES_PER_ELEMENT' in object ? object : bytesOf(object), items as number[]);
    }
    for (let i = 0; i < fields.length; i++) setField(object, fields[i], this.read(values[columns[i]]));
  }

  private build(batch: readonly number[]): void {
    const { objects, waiting } = this;
    // A container may hold thousands of these, so it is filled once for them all.
    const containers = new Set<number>();
    for (const row of batch) {
      objects[row] = this.fromData(row);
      const holders = waiting.get(row) ?? [];
      waiting.delete(row);
      for (const holder of holders) {
        const template = this.templateAt(holder);
        if (template.layout.native || isPlain(template)) containers.add(holder);
        else this.fill(holder);
      }
    }
    for (const holder of containers) this.fill(holder);
  }

  private fromData(row: number): object {
    const { type, layout, version = 1 } = this.templateAt(row);
    const data = this.read(this.graph.rows[row][1]);
    try {
      return (layout.codec as Codec).fromData(data, version);
    } catch (error) {
      throw new Mistake(`the codec for ${type} could not read the saved game: ${String(error)}`);
    }
  }

  private read(value: Value): unknown {
    if (typeof value !== 'object' || value === null) return value;
    const [kind, name = ''] = value;
    if (typeof kind === 'number') {
      this.waiting.get(kind)?.add(this.row);
      return this.objects[kind] ?? missing(`object ${kind}`);
    }
    if (WORDS.has(kind)) return WORDS.get(kind);
    if (kind === 'bigint') return BigInt(name);
    const outside = kind === 'config' ? this.scope.config.at(name) : this.scope.fixtures.get(name);
    return outside ?? missing(`the ${kind === 'config' ? 'setting' : 'constant'} ${name}`);
  }
}

/**
 * An object of a class, made without running any of a game's code. Where it can, it starts as `new` would start it,
 * so that the engine gives both one hidden class. Code that meets two for each class runs at about half speed.
 */
function emptyObject({ prototype, element, fieldCodec }: Layout, fields: readonly string[]): object {
  if (element) return Reflect.construct(ElementObj, [], (prototype as object).constructor) as object;
  if (fieldCodec?.type.prototype === prototype) return fieldCodec.blank();
  const object = prototype === Object.prototype ? {} : (Object.create(prototype) as object);
  if (fields.length > MOST_ASSIGNED) for (const field of fields) defineField(object, field, undefined);
  return object;
}

function templateOf(shape: Shape, { registry }: Scope): Template {
  const { type, element = false, codec = false, fields = [], version = 1 } = shape;
  let layout: Layout | undefined;
  try {
    layout = registry.layoutNamed(type);
  } catch (error) {
    if (!(error instanceof Unsavable)) throw error;
    missing(`a codec for ${type}`);
  }
  if (layout?.element !== element || (element && fields.some((field) => ELEMENT_FIELDS.includes(field))))
    missing(`the class ${type}`);
  if (codec !== !!layout.codec) missing(codec ? `a codec for ${type}` : `${type} without a codec`);
  if (version > ((layout.codec ?? layout.fieldCodec)?.version ?? 1)) missing(`version ${version} of ${type}`);
  const names = columnsOf(shape);
  const columnOf = new Map(names.map((name, i) => [name, i + 1]));
  const columns = fields.map((field) => columnOf.get(field) as number);
  return { ...shape, layout, fields, columns, firstItem: names.length + 1 };
}

/** The fields of each of the framework's classes, as a new instance has them. */
const blankKeys = new WeakMap<object, string[]>();

/** Brings an object of one of the framework's classes up to that class as it is today. */
function upgrade(object: object, { layout: { fieldCodec }, version = 1 }: Template): void {
  if (!fieldCodec) return;
  if (!blankKeys.has(fieldCodec)) blankKeys.set(fieldCodec, Object.keys(fieldCodec.blank()));
  for (const key of blankKeys.get(fieldCodec) ?? [])
    if (!Object.hasOwn(object, key)) setField(object, key, (fieldCodec.blank() as Record<string, unknown>)[key]);
  if (version < fieldCodec.version) fieldCodec.upgrade?.(object, version);
}

function finish(object: object, { layout, readOnly, lock }: Template): void {
  layout.fieldCodec?.loaded?.(object);
  for (const key of readOnly ?? [])
    if (Object.hasOwn(object, key)) Object.defineProperty(object, key, { writable: false });
  if (lock) (LOCKS[lock] as (object: object) => void)(object);
}

function missing(what: string): never {
  throw new Mistake(`the saved game needs ${what}, which this game does not have`);
}
