import type { Measurement } from '../Workload.js';
import type { Listing } from './Host.js';

export interface Result extends Measurement {
  readonly workload: string;
  readonly n: number;
  readonly engine: string;
}

/** One size of one workload, as lines of the table. Tickwork's result comes first. */
export function describe({ unit, targets }: Listing, [ours, ...peers]: readonly Result[]): string[] {
  const verdicts = (['ms', 'whole'] as const).flatMap((key) => {
    const best = Math.min(...peers.filter(({ engine }) => !engine.includes('/')).map((peer) => peer[key] ?? Infinity));
    const times = best / (ours[key] ?? NaN);
    const target = targets?.[ours.n]?.[key];
    if (!Number.isFinite(times)) return [];
    const against = target === undefined ? '' : ` (target ${target}: ${times >= target ? 'met' : 'MISSED'})`;
    return `${key === 'whole' ? 'whole frame ' : ''}${times.toFixed(1)}× the best peer${against}`;
  });
  return [ours, ...peers].map((result) => {
    const { whole, work, figures } = result;
    const others = Object.entries({ whole, work, ...figures }).filter(([, value]) => value !== undefined);
    const notes = [
      ...others.map(([name, value]) => `${name} ${round(value ?? 0)}`),
      ...(result === ours ? verdicts : []),
    ];
    const head = result === ours ? `${ours.workload}:${ours.n}` : '';
    const time = `${round(result.ms).padStart(8)} ms ${unit}`;
    return `${head.padEnd(26)}${result.engine.padEnd(18)}${time.padEnd(26)} ${notes.join(', ')}`.trimEnd();
  });
}

/** The peers whose work differs from ours by more than a tenth, which makes their times no comparison. */
export function unlikeWork([ours, ...peers]: readonly Result[]): string[] {
  return peers
    .filter(({ work }) => ours.work !== undefined && !(Math.abs((work ?? NaN) - ours.work) <= 0.1 * ours.work))
    .map(({ engine, work }) => `${ours.workload}:${ours.n}: ${engine} did ${work} where tickwork did ${ours.work}`);
}

function round(value: number): string {
  return String(Number(value.toPrecision(3)));
}
