import type { ConfigChange } from '../config/data.js';
import type { Clock } from './World.js';

/** A class, whatever its constructor takes. */
export type Class<T = object> = abstract new (...args: never[]) => T;

/** How to store a class whose state is not all in its fields, such as a library's. */
export interface Codec<T extends object = object, D = unknown> {
  readonly type: Class<T>;
  /** Raise it when the data changes its form. 1 unless given. */
  readonly version?: number;
  /** A copy of all that the object holds, as anything that can be saved. It must change nothing. */
  toData(value: T): D;
  /** A new object that holds this data, which was written under `version`. */
  fromData(data: D, version: number): T;
  /** Makes an object hold this data. With it a rollback keeps the object; without, it swaps in a new one if that has changed. */
  refill?(value: T, data: D): void;
  /**
   * @internal For a large cache that the rest of the state describes. Checkpoints keep what this returns, hashes leave
   * the object out, and only saves call `toData`.
   */
  capture?(value: T): Captured;
}

/** @internal What an object held at one moment. */
export interface Captured {
  matches(): boolean;
  restore(): void;
}

/** Declares a codec. List it in `defineGame`'s `classes`, in place of the class. */
export function codec<T extends object, D>(type: Class<T>, methods: Omit<Codec<T, D>, 'type'>): Codec<T, D> {
  return { type, ...methods };
}

/**
 * How one of the framework's classes is stored: by its fields, so that it can be subclassed and rolled back like any
 * other. Raise the version whenever those fields change.
 */
export interface FieldCodec<T extends object = object> {
  readonly version: number;
  /** A new instance. It supplies the fields that an older save lacks. */
  blank(): T;
  /** Renames, converts and removes the fields of an object that was saved under an older version. */
  upgrade?(value: T, version: number): void;
  /** Runs when the whole state has been loaded. */
  loaded?(value: T): void;
  /** Runs once after each live edit, with the objects that lead to all of the state. */
  edited?(changes: readonly ConfigChange[], roots: readonly object[], world: Clock): void;
}

/** The framework's own classes that may be in a game's state, by the name that saves know them by. */
export const builtInCodecs = new Map<string, Codec | (FieldCodec & { readonly type: Class })>();

/** Called from a framework class's static block, so that a game carries only the classes that it imports. */
export function savedAs<T extends object, D>(
  type: Class<T>,
  name: string,
  how: FieldCodec<T> | Omit<Codec<T, D>, 'type'>,
): void {
  builtInCodecs.set(`tickwork/${name}`, { type, ...how });
}

/** Where a game's class is declared. The build records it, except in a published game. */
export function sourceOf(type: object): { file?: string; line?: number } {
  return Object.hasOwn(type, '$source') ? (type as { $source: object }).$source : {};
}
