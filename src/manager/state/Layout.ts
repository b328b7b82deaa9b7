// What an object holds. Saves, hashes and checkpoints all read objects through this one description.
import type { Class, Codec, FieldCodec } from '../../model/savedAs.js';

/** What an object has besides its fields. `binary` is a typed array, an ArrayBuffer or a DataView. */
export type Container = 'none' | 'array' | 'map' | 'set' | 'binary' | 'codec';

/** What all objects of one class have in common. */
export interface Layout {
  /** The name that saves use. */
  readonly name: string;
  readonly prototype: object | null;
  readonly container: Container;
  readonly element: boolean;
  /** The container of JavaScript's that the class is, or extends. */
  readonly native?: Class | undefined;
  readonly codec?: Codec | undefined;
  /** That of the framework's class that this is, or extends. */
  readonly fieldCodec?: (FieldCodec & { readonly type: Class }) | undefined;
}

export const LOCKS = { freeze: Object.freeze, seal: Object.seal, preventExtensions: Object.preventExtensions };

/** An object's own fields. An array with holes has its items and its `length` among them. */
export interface Fields {
  readonly keys: string[];
  readonly readOnly?: string[] | undefined;
  readonly lock?: keyof typeof LOCKS | undefined;
}

/** A value that would not come back as it is. Whoever walks the state adds the place. */
export class Unsavable extends Error {}

export const NO_FUNCTIONS =
  "holds a function, which cannot be saved. Make it a method, or keep a string that says what to do and switch on it; a library's class needs a codec";

/** Named properties are not looked for on longer lists, since that means making a string of every index. */
const LONGEST_SEARCHED = 10_000;
const NO_ITEMS: readonly unknown[] = [];
export const NO_FIELDS: Fields = { keys: [] };

export function fieldsOf(object: object, layout: Layout): Fields {
  if (layout.container === 'codec') return NO_FIELDS;
  const keys = namedKeys(object, layout) as string[];
  let lock: Fields['lock'];
  if (!Object.isExtensible(object))
    lock = Object.isFrozen(object) ? 'freeze' : Object.isSealed(object) ? 'seal' : 'preventExtensions';
  let readOnly: string[] | undefined;
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i];
    if (typeof key === 'symbol') throw new Unsavable('has a symbol for a key, which cannot be saved; use a string');
    const { writable, enumerable, configurable } = Object.getOwnPropertyDescriptor(object, key) as PropertyDescriptor;
    if (writable === undefined)
      throw new Unsavable(`has a getter or setter of its own, "${key}", which cannot be saved; put it in a class`);
    if (enumerable || (key === 'length' && layout.container === 'array')) {
      if (!writable && lock !== 'freeze') (readOnly ??= []).push(key);
    } else if (key === 'world' && !configurable) {
      // The session gives each stage and element this one anew.
      keys.splice(i--, 1);
    } else throw new Unsavable(`has a property that is not enumerable, "${key}", which cannot be saved`);
  }
  return { keys, readOnly, lock };
}

/** A map's items are its keys and values in turn. The result may be the object itself. */
export function itemsOf(object: object, layout: Layout, { keys }: Fields): ArrayLike<unknown> {
  switch (layout.container) {
    case 'none':
      return NO_ITEMS;
    case 'array':
      return keys.includes('length') ? NO_ITEMS : (object as unknown[]);
    case 'binary':
      return isTypedArray(object) ? object : bytesOf(object);
    case 'codec':
      return [(layout.codec as Codec).toData(object)];
    default: {
      // A subclass's own methods are passed by, here and in `setItems`.
      const items: unknown[] = [];
      if (layout.container === 'set') Set.prototype.forEach.call(object, (item) => items.push(item));
      else Map.prototype.forEach.call(object, (value, key) => items.push(key, value));
      return items;
    }
  }
}

/** Makes an array, map or set hold just these items. */
export function setItems(object: object, { container }: Layout, items: readonly unknown[]): void {
  if (container === 'array') {
    const array = object as unknown[];
    for (let i = 0; i < items.length; i++) array[i] = items[i];
    if (array.length > items.length) array.length = items.length;
  } else if (container === 'map') {
    Map.prototype.clear.call(object);
    for (let i = 0; i < items.length; i += 2) Map.prototype.set.call(object, items[i], items[i + 1]);
  } else if (container === 'set') {
    Set.prototype.clear.call(object);
    for (const item of items) Set.prototype.add.call(object, item);
  }
}

/** Gives an object an own field, even where its prototype has a setter of that name, as all have for `__proto__`. */
export function setField(object: object, key: string, value: unknown): void {
  if (!(key in object)) (object as Record<string, unknown>)[key] = value;
  else if (!Object.hasOwn(object, key) || !Reflect.set(object, key, value)) defineField(object, key, value);
}

export function defineField(object: object, key: string, value: unknown): void {
  Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
}

/** Removes fields until those that are left begin this list, so that setting the list's gives its order too. */
export function trimFields(object: object, layout: Layout, keys: readonly string[]): void {
  const present = namedKeys(object, layout).filter((key) => Object.prototype.propertyIsEnumerable.call(object, key));
  const differs = present.findIndex((key, i) => key !== keys[i]);
  if (differs >= 0) for (const key of present.slice(differs)) delete (object as Record<PropertyKey, unknown>)[key];
}

export function bytesOf(object: object): Uint8Array {
  if (!ArrayBuffer.isView(object)) return new Uint8Array(object as ArrayBuffer);
  return new Uint8Array(object.buffer, object.byteOffset, object.byteLength);
}

/** The memory that a binary container is, or shows a part of. */
export function bufferOf(object: object): ArrayBuffer {
  const buffer = ArrayBuffer.isView(object) ? object.buffer : object;
  if (buffer instanceof ArrayBuffer && !(buffer as { resizable?: boolean }).resizable) return buffer;
  throw new Unsavable('holds a shared or resizable buffer, which cannot be saved');
}

function isTypedArray(object: object): object is Uint8Array {
  return ArrayBuffer.isView(object) && !(object instanceof DataView);
}

function namedKeys(object: object, { container, native, prototype }: Layout): PropertyKey[] {
  const isArray = container === 'array';
  if (!isArray && !isTypedArray(object)) {
    // Two calls, since Reflect.ownKeys is several times slower.
    const [names, symbols] = [Object.getOwnPropertyNames(object), Object.getOwnPropertySymbols(object)];
    return symbols.length > 0 ? [...names, ...symbols] : names;
  }
  const { length } = object as unknown[];
  const dense = !isArray || !hasHoles(object as unknown[]);
  if (dense && length > LONGEST_SEARCHED && prototype === native?.prototype) return [];
  const keys = Reflect.ownKeys(object);
  return dense ? keys.slice(isArray ? length + 1 : length) : keys;
}

export function hasHoles(array: readonly unknown[]): boolean {
  for (let i = 0; i < array.length; i++) if (array[i] === undefined && !(i in array)) return true;
  return false;
}
