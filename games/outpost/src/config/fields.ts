import { count, pixels, type z } from 'tickwork';

type Size = Record<'width' | 'height', z.ZodNumber>;

/** The size of a hit box. The picture keeps its own. */
export function size(most: number): Size {
  const side = pixels().min(8).max(most);
  return { width: side.describe('Width of the hit box'), height: side.describe('Height of the hit box') };
}

export function health(most: number): z.ZodNumber {
  return count().min(1).max(most).describe('The damage that it takes to bring down; a pistol shot does 1');
}

export function points(what: string): z.ZodNumber {
  return count().max(100_000).describe(`Points for ${what}`);
}
