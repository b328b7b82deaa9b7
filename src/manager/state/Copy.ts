import type { Captured, Codec } from '../../model/savedAs.js';
import { Bytes } from './Bytes.js';
import { NO_FIELDS, bufferOf, bytesOf, fieldsOf, hasHoles, itemsOf, setField, setItems, trimFields } from './Layout.js';
import type { Layout } from './Layout.js';

type Table = Record<string, unknown>;

// How a copy is compared with its object. Each but GENERAL is a shortcut for one common sort of object.
const FIELDS = 0;
const ARRAY = 1;
const MAP_OR_SET = 2;
const BINARY = 3;
const CAPTURED = 4;
const GENERAL = 5;
const FROZEN = 6;
const ITEMS = 7;
const METHODS = { none: FIELDS, array: ARRAY, map: MAP_OR_SET, set: MAP_OR_SET, binary: BINARY, codec: GENERAL };

/** A longer array is not watched for new named properties, which would cost ten times as much as comparing its items. */
const LONGEST_WATCHED = 64;
const NONE: readonly never[] = [];
const lastKeys = new WeakMap<Layout, readonly string[]>();

/** What one object held at one moment. It never changes, so every checkpoint shares it until the object does. */
export class Copy {
  private constructor(
    readonly object: object,
    readonly layout: Layout,
    private readonly method: number,
    private readonly keys: readonly string[],
    /** By key. */
    readonly values: readonly unknown[],
    readonly items: readonly unknown[],
    private readonly bytes: Captured | undefined,
  ) {}

  /** @throws Unsavable */
  static of(object: object, layout: Layout): Copy {
    const { container, codec } = layout;
    if (codec?.capture) return new Copy(object, layout, CAPTURED, NONE, NONE, NONE, codec.capture(object));
    const fields = fieldsOf(object, layout);
    const keys = shared(fields.keys, layout);
    const usual = !isEnumerable(layout.prototype) && (container === 'none' || keys.length === 0);
    const values = listOf(
      usual && container === 'none' ? Object.values(object) : keys.map((key) => (object as Table)[key]),
    );
    const method = fields.lock === 'freeze' && canBeFrozen(layout) ? FROZEN : usual ? METHODS[container] : GENERAL;
    if (container === 'binary') {
      // A view of a part leaves the memory to its buffer, which is then copied once however many views it has.
      const buffer = bufferOf(object);
      if (bytesOf(object).length < buffer.byteLength)
        return new Copy(object, layout, method, keys, values, [buffer], undefined);
      return new Copy(object, layout, method, keys, values, NONE, new Bytes(buffer));
    }
    return new Copy(object, layout, method, keys, values, listOf(itemsOf(object, layout, fields)), undefined);
  }

  /** The same for an array of the framework's own, which has nothing but items. */
  static ofItems(array: readonly unknown[], layout: Layout): Copy {
    return new Copy(array, layout, ITEMS, NONE, NONE, listOf(array), undefined);
  }

  /** The codec that compares and restores the object, unless the copy does that itself. */
  get codec(): Codec | undefined {
    return this.bytes ? undefined : this.layout.codec;
  }

  /** The place of the first copy, from this one on, whose object has changed or has a codec; else `end`. */
  static nextChanged(copies: readonly Copy[], from: number, end: number): number {
    // This loop is where checkpoints and rollbacks spend their time, since few objects change between two of them.
    for (let place = from; place < end; place++) {
      const copy = copies[place];
      if (copy.method !== FIELDS) {
        if (copy.method === FROZEN || copy.matches()) continue;
        return place;
      }
      const { keys, values } = copy;
      const object = copy.object as Table;
      let i = 0;
      // Engines compile for...in to direct reads, whatever the class, as long as the loop does nothing else.
      for (const key in object) {
        if (key !== keys[i] || !Object.is(object[key], values[i])) return place;
        i++;
      }
      if (i !== keys.length) return place;
    }
    return end;
  }

  /** A copy of the object as it is now. */
  renewed(): Copy {
    const { object, layout, keys, method } = this;
    if (method === FIELDS && hasKeys(object, keys))
      return new Copy(object, layout, FIELDS, keys, Object.values(object), NONE, undefined);
    const array = object as unknown[];
    if (method === ITEMS) return Copy.ofItems(array, layout);
    if (method === BINARY && this.bytes && !hasNamedField(array))
      return new Copy(object, layout, BINARY, keys, NONE, NONE, new Bytes(bufferOf(object)));
    if (method === ARRAY && !hasHoles(array) && !hasNamedField(array))
      return new Copy(object, layout, ARRAY, keys, NONE, listOf(array), undefined);
    return Copy.of(object, layout);
  }

  /** Makes the object as it was. */
  restore(): void {
    const { object, keys, values } = this;
    if (this.method !== FIELDS || !hasKeys(object, keys)) return this.rewrite(object, values, this.items);
    const now = Object.values(object);
    for (let i = 0; i < keys.length; i++) if (!Object.is(now[i], values[i])) (object as Table)[keys[i]] = values[i];
  }

  /**
   * Makes the object as it was, but for the values that `swaps` replaces. A frozen one is replaced in its turn.
   * @returns Whether that has added to `swaps`.
   */
  restoreWith(swaps: Map<unknown, object>): boolean {
    const { object, layout } = this;
    const swapped = (value: unknown): unknown => swaps.get(value) ?? value;
    if (!this.values.some((value) => swaps.has(value)) && !this.items.some((item) => swaps.has(item))) return false;
    const [values, items] = [this.values.map(swapped), this.items.map(swapped)];
    if (!(Object.isFrozen(object) && canBeFrozen(layout))) {
      this.rewrite(object, values, items);
      return false;
    }
    const last = swaps.get(object);
    if (last && new Copy(last, layout, GENERAL, this.keys, values, items, undefined).matches()) return false;
    const clone = Object.setPrototypeOf(layout.native ? [] : {}, layout.prototype) as object;
    this.rewrite(clone, values, items);
    swaps.set(object, Object.freeze(clone));
    return true;
  }

  private matches(): boolean {
    const { object, layout, keys, values, items, bytes } = this;
    switch (this.method) {
      case ARRAY:
        return sameItems(object as unknown[], items) && !hasNamedField(object as unknown[]);
      case ITEMS:
        return sameItems(object as unknown[], items);
      case MAP_OR_SET:
        return !isEnumerable(object) && sameItems(itemsOf(object, layout, NO_FIELDS) as unknown[], items);
      case CAPTURED:
        return !!bytes?.matches();
      case BINARY:
        return (!bytes || bytes.matches()) && !hasNamedField(object as unknown[]);
    }
    if (layout.codec) return false;
    const fields = fieldsOf(object, layout);
    if (!sameItems(fields.keys, keys) || keys.some((key, i) => !Object.is((object as Table)[key], values[i])))
      return false;
    if (layout.container === 'binary') return !bytes || bytes.matches();
    return sameItems(itemsOf(object, layout, fields) as unknown[], items);
  }

  private rewrite(object: object, values: readonly unknown[], items: readonly unknown[]): void {
    const { layout, keys, method } = this;
    if (this.bytes) this.bytes.restore();
    else if (method !== FIELDS) setItems(object, layout, items);
    if (method === CAPTURED || method === ITEMS) return;
    if ((method === BINARY || method === ARRAY) && !hasNamedField(object as unknown[])) return;
    trimFields(object, layout, keys);
    for (let i = 0; i < keys.length; i++) setField(object, keys[i], values[i]);
  }
}

/** Whether freezing fixes all that such an object holds, as it does not a map's entries. */
function canBeFrozen({ container }: Layout): boolean {
  return container === 'none' || container === 'array';
}

/** Objects of a class mostly have the same keys. One list for them all stays in the processor's cache. */
function shared(keys: readonly string[], layout: Layout): readonly string[] {
  const last = lastKeys.get(layout);
  if (last && sameItems(last, keys)) return last;
  lastKeys.set(layout, keys);
  return keys;
}

function hasKeys(object: object, keys: readonly string[]): boolean {
  let i = 0;
  for (const key in object) if (key !== keys[i++]) return false;
  return i === keys.length;
}

function sameItems(list: readonly unknown[], items: readonly unknown[]): boolean {
  if (list.length !== items.length) return false;
  for (let i = 0; i < items.length; i++) {
    const item = list[i];
    if (!Object.is(item, items[i]) || (item === undefined && !(i in list))) return false;
  }
  return true;
}

function hasNamedField(array: readonly unknown[]): boolean {
  if (!array.length) return isEnumerable(array);
  return array.length <= LONGEST_WATCHED && Object.keys(array).length !== array.length;
}

/** Starts from an object, so that engines keep every such list in one form, and the loops over them stay fast. */
function listOf(items: ArrayLike<unknown>): readonly unknown[] {
  if (items.length === 0) return NONE;
  const list: unknown[] = [NONE];
  for (let i = 0; i < items.length; i++) list[i] = items[i];
  return list;
}

/** Whether `for...in` finds anything, as it does the methods of a class written without `class`. */
function isEnumerable(object: object | null): boolean {
  for (const _ in object) return true;
  return false;
}
