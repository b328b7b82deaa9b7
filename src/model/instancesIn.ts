import type { Class } from './savedAs.js';
import { World } from './World.js';

/** Each instance of a class that these objects hold, at any depth. Unlike a save, it refuses nothing that it meets. */
export function instancesIn<T extends object>(roots: Iterable<object>, type: Class<T>): T[] {
  const met = new Set(roots);
  for (const object of met) {
    if (object instanceof World || ArrayBuffer.isView(object)) continue;
    const held: unknown[] = object instanceof Map || object instanceof Set ? [...object] : Object.values(object);
    for (const value of held) if (typeof value === 'object' && value) met.add(value);
  }
  return [...met].filter((object): object is T => object instanceof type);
}
