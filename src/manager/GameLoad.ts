import { didYouMean } from '../config/didYouMean.js';
import type { Spec } from '../config/fields.js';
import { Mistake } from '../config/Mistake.js';
import { z } from '../config/zod.js';
import type { ElementObj } from '../model/ElementObj.js';
import type { Elements } from '../model/Elements.js';
import type { Class } from '../model/savedAs.js';

/** Where a level puts something. */
interface Spot {
  readonly x: number;
  readonly y: number;
  readonly w?: number;
  readonly h?: number;
}

/** How to make one sort of element from a level file. */
export interface Factory<P extends z.ZodRawShape = z.ZodRawShape> {
  readonly layer: string;
  /** What a level may say of it besides its place. These are validated like config. */
  readonly properties?: P;
  make(placed: Spot & Spec<z.ZodObject<P>>, load: GameLoad): ElementObj;
}

/** A game's factories by name, whatever their properties. */
export type Factories = Readonly<
  Record<string, Omit<Factory, 'make'> & { make(placed: never, load: GameLoad): ElementObj }>
>;

/** Declares a factory, so that `make` knows the types of its properties. */
export function factory<P extends z.ZodRawShape = Record<never, never>>(declaration: Factory<P>): Factory<P> {
  return declaration;
}

/** Turns what a level file names into elements, through the game's `factories`. */
export class GameLoad {
  /** @internal */
  constructor(
    private readonly factories: Factories,
    private readonly elements: Elements,
    /** The game's config, services and stage, for factories to hand to their elements. */
    readonly get: <T extends object>(type: Class<T>) => T,
  ) {}

  /** Makes one placed thing and adds it to its layer. */
  spawn<P extends Spot & { readonly class: string }>(placed: P): ElementObj {
    const maker = this.factory(placed.class);
    return this.elements.addElement(maker.make(placed as never, this), maker.layer);
  }

  spawnAll(placed: readonly (Spot & { readonly class: string })[]): ElementObj[] {
    return placed.map((one) => this.spawn(one));
  }

  /** Spawns from a picture in text: the legend names each character's factory, and other characters are empty. */
  spawnText(rows: readonly string[], legend: Readonly<Record<string, string>>, cell: number): ElementObj[] {
    return rows.flatMap((text, row) =>
      Array.from(text).flatMap((character, column) => {
        const name = legend[character];
        if (name === undefined) return [];
        const defaults = z.object(this.factory(name).properties).parse({});
        return this.spawn({ ...defaults, class: name, x: column * cell, y: row * cell, w: cell, h: cell });
      }),
    );
  }

  private factory(name: string): Factories[string] {
    if (Object.hasOwn(this.factories, name)) return this.factories[name];
    throw new Mistake(`There is no factory "${name}" in defineGame${didYouMean(name, Object.keys(this.factories))}`);
  }
}
