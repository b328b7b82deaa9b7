import type { Measurement, Workload } from '../Workload.js';

/** A workload without its code. */
export type Listing = Omit<Workload, 'run'>;

/** Somewhere to run a file of cases: Node, or a page. */
export interface Host {
  list(file: string): Promise<Listing[]>;
  run(file: string, workload: string, n: number): Promise<Measurement>;
}
