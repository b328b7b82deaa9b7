import type * as Plot from '@observablehq/plot';
import type { Played } from '../../study.js';
import { describe, type Trait } from '../words.js';

export interface Chart {
  readonly title?: string;
  readonly svg: Element;
  /** Among panels, it takes a whole row. */
  readonly wide?: boolean;
}

/** Charts that belong together, with the colours that they share. */
export interface Section {
  readonly title: string;
  readonly note: string;
  readonly legend: readonly (readonly [name: string, colour: string])[];
  readonly charts: readonly Chart[];
  /** It belongs below the tables. */
  readonly detail?: boolean;
}

export const COLOURS = [
  '#3b6fd4',
  '#e8792b',
  '#2a9d78',
  '#c94b7d',
  '#8561c5',
  '#b89214',
  '#2aa3c4',
  '#d1453b',
  '#6c8a2b',
  '#8b6a52',
  '#5b6b8c',
  '#d86fd0',
];
export const MOST_PANELS = 12;
export const WIDE = { width: 960, height: 340 };
export const SMALL = { width: 460, height: 250 };

/** What every chart is made with. */
export interface Kit {
  readonly plot: (options: Plot.PlotOptions) => Element;
  readonly played: readonly Played[];
  readonly result: string;
  /** Those that vary. */
  readonly traits: readonly Trait[];
}

/** Trials that agree in the given traits, by those traits in words. Of too many, an even spread is kept. */
export function groups(
  played: readonly Played[],
  traits: readonly Trait[],
): { kept: [string, Played[]][]; note: string } {
  const all = new Map<string, Played[]>();
  for (const one of played) {
    const name = describe(one.trial, [...traits]);
    all.set(name, [...(all.get(name) ?? []), one]);
  }
  const kept = [...all].filter((_, index) => index % Math.ceil(all.size / MOST_PANELS) === 0);
  return {
    kept,
    note: kept.length < all.size ? ` ${kept.length} of ${all.size} are drawn; the table has them all.` : '',
  };
}

export function legendOf(kept: readonly (readonly [string, unknown])[]): Section['legend'] {
  return kept.length > 1 ? kept.map(([name], index) => [name, COLOURS[index]]) : [];
}
