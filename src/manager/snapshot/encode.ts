import { Mistake } from '../../config/Mistake.js';
import { WATCHED } from '../../model/boxes.js';
import { ElementObj } from '../../model/ElementObj.js';
import { ELEMENT_FIELDS, LISTS, PLAIN, placeName, type Graph, type Shape, type Value } from './Graph.js';
import { NO_FUNCTIONS, unregistered } from './Registry.js';
import type { Surroundings } from './Surroundings.js';

/** A shape, with what is needed to write its rows. */
interface Form {
  readonly index: number;
  readonly keys: readonly string[];
  readonly sorted: readonly string[];
}

const UNDEFINED: Value = ['undefined'];
const UNREGISTERED = 'unregistered';
const LIST_NAMES = new Map<unknown, string>(Object.entries(LISTS).map(([name, type]) => [type.prototype, name]));

/** Writes down everything that `root` can reach. Equal states give equal rows, whatever order their fields came in. */
export function encode(root: object, surroundings: Surroundings): Graph {
  return new Encoder(surroundings).run(root);
}

class Encoder {
  private readonly shapes: Shape[] = [];
  private readonly rows: Value[][] = [];
  /** Objects wait here for their row, so that a long chain of them cannot overflow the stack. */
  private readonly queue: object[] = [];
  private readonly references = new Map<object, Value>();
  private readonly forms = new Map<string, Form>();
  private readonly lastForms = new Map<unknown, Form>();

  constructor(private readonly surroundings: Surroundings) {
    for (const [name, fixture] of surroundings.fixtures) this.references.set(fixture, ['fixture', name]);
  }

  run(root: object): Graph {
    this.reference(root);
    for (let i = 0; i < this.queue.length; i++) this.write(this.queue[i]);
    return { shapes: this.shapes, rows: this.rows };
  }

  private write(object: object): void {
    const prototype: unknown = Object.getPrototypeOf(object);
    const isList = LIST_NAMES.has(prototype);
    const form = this.form(object, prototype, isList ? [] : Object.keys(object));
    const row: Value[] = [form.index];
    this.rows.push(row);
    if (object instanceof ElementObj) {
      const { $boxes, $at } = object;
      row.push(object.id);
      for (let i = 0; i < WATCHED; i++) row.push(this.value($boxes[$at + i]));
    }
    if (!isList) for (const key of form.sorted) row.push(this.value((object as Record<string, unknown>)[key]));
    else if (object instanceof Map) for (const pair of object) for (const half of pair) row.push(this.value(half));
    else for (const item of object as Iterable<unknown>) row.push(this.value(item));
  }

  private value(value: unknown): Value {
    switch (typeof value) {
      case 'number':
        if (value === 0) return 1 / value < 0 ? ['-0'] : 0;
        return value - value === 0 ? value : [String(value)];
      case 'string':
      case 'boolean':
        return value;
      case 'undefined':
        return UNDEFINED;
      case 'bigint':
        return ['bigint', String(value)];
      case 'object':
        return value && (this.references.get(value) ?? this.reference(value));
      case 'function':
        return this.references.get(value) ?? this.refuse(NO_FUNCTIONS);
      default:
        return this.refuse('holds a symbol, which cannot be saved; use a string');
    }
  }

  private reference(object: object): Value {
    const path = object instanceof ElementObj ? undefined : this.surroundings.config.pathOf(object);
    if (path === undefined && this.typeName(object) === UNREGISTERED)
      this.refuse(`is at fault: ${unregistered(object)}`);
    const reference: Value = path === undefined ? [this.queue.push(object) - 1] : ['config', path];
    this.references.set(object, reference);
    return reference;
  }

  private typeName(object: object): string {
    const prototype: unknown = Object.getPrototypeOf(object);
    if (prototype === Object.prototype) return PLAIN[0];
    if (prototype === null) return PLAIN[1];
    return LIST_NAMES.get(prototype) ?? this.surroundings.registry.nameOf(object) ?? UNREGISTERED;
  }

  private form(object: object, prototype: unknown, keys: string[]): Form {
    const last = this.lastForms.get(prototype);
    if (last?.keys.length === keys.length && last.keys.every((key, i) => key === keys[i])) return last;
    const type = this.typeName(object);
    const signature = JSON.stringify([type, keys]);
    let form = this.forms.get(signature);
    if (!form) {
      const element = object instanceof ElementObj;
      const fields = element ? keys.filter((key) => !ELEMENT_FIELDS.includes(key)) : keys;
      const shape: Shape = LIST_NAMES.has(prototype)
        ? { type }
        : element
          ? { type, element, fields }
          : { type, fields };
      form = { index: this.shapes.push(shape) - 1, keys, sorted: [...fields].sort() };
      this.forms.set(signature, form);
    }
    this.lastForms.set(prototype, form);
    return form;
  }

  /** The value at fault is the next one of the row being written. */
  private refuse(cause: string): never {
    const { shapes, rows } = this;
    const row = rows.length - 1;
    throw new Mistake(`${placeName({ shapes, rows }, row, rows[row].length)} ${cause}`);
  }
}
