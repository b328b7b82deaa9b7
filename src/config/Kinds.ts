import { didYouMean } from './didYouMean.js';
import { Mistake } from './Mistake.js';

/**
 * A table of kinds by name, such as the zombies. Names are in lower case and sorted,
 * so neither the order nor the letter case in the file changes play.
 */
export class Kinds<T> {
  declare readonly names: readonly string[];
  declare readonly all: readonly T[];

  has(name: string): boolean {
    return this.names.includes(name.toLowerCase());
  }

  /** The kind of that name. An unknown name is an error. */
  get(name: string): T {
    const kind = this.all[this.names.indexOf(name.toLowerCase())];
    if (kind === undefined) throw new Mistake(`there is no kind "${name}"${didYouMean(name, this.names)}`);
    return kind;
  }
}
