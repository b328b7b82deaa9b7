/** A figure with its 95% interval. */
export interface Estimate {
  readonly mean: number;
  readonly interval: readonly [low: number, high: number];
}

export interface Distribution extends Estimate {
  readonly min: number;
  readonly p10: number;
  readonly median: number;
  readonly p90: number;
  readonly max: number;
}

export interface Difference extends Estimate {
  /** The chance of seeing a difference this large if there were none. */
  readonly p: number;
}

const Z = 1.959963984540054;
const ALPHA = 0.05;

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Wilson's interval for a share, which stays honest at 0%, at 100% and with few runs. */
export function wilson(hits: number, runs: number): [number, number] {
  if (runs === 0) return [0, 1];
  const middle = (hits + (Z * Z) / 2) / (runs + Z * Z);
  const half = (Z * Math.sqrt((hits * (runs - hits)) / runs + (Z * Z) / 4)) / (runs + Z * Z);
  return [hits === 0 ? 0 : middle - half, hits === runs ? 1 : middle + half];
}

/** The mean with Student's interval. One value alone says nothing of its spread, so its interval has no ends. */
export function estimateMean(values: readonly number[]): Estimate {
  const middle = mean(values);
  const half = values.length < 2 ? Infinity : criticalT(values.length - 1) * standardError(values);
  return { mean: middle, interval: [middle - half, middle + half] };
}

export function distribution(values: readonly number[]): Distribution {
  const sorted = Float64Array.from(values).sort();
  const at = (share: number): number => {
    const place = share * (sorted.length - 1);
    const below = sorted[Math.floor(place)];
    return below + (sorted[Math.ceil(place)] - below) * (place % 1);
  };
  return { ...estimateMean(values), min: at(0), p10: at(0.1), median: at(0.5), p90: at(0.9), max: at(1) };
}

/**
 * Judges the changes seen seed by seed. Pairing takes out the luck that both sides shared.
 * @param winOrLose Each change is -1, 0 or 1. Few seeds may differ then, so McNemar's exact test and Agresti and Min's
 *   interval take the place of Student's.
 */
export function pairedDifference(changes: readonly number[], winOrLose: boolean): Difference {
  if (winOrLose) {
    const up = changes.filter((change) => change > 0).length;
    const down = changes.filter((change) => change < 0).length;
    const n = changes.length + 2;
    const half = (Z * Math.sqrt(up + down + 1 - (up - down) ** 2 / n)) / n;
    const interval = [Math.max(-1, (up - down) / n - half), Math.min(1, (up - down) / n + half)] as const;
    return { mean: mean(changes), interval, p: signTest(up, down) };
  }
  const estimate = estimateMean(changes);
  const unseen = changes.length < 2 || estimate.mean === 0;
  return {
    ...estimate,
    p: unseen ? 1 : tailsOfT(Math.abs(estimate.mean) / standardError(changes), changes.length - 1),
  };
}

/** Which of many differences are real, by Benjamini and Hochberg's rule: of a hundred tries, five would pass by luck alone. */
export function discoveries(differences: readonly { readonly p: number }[]): boolean[] {
  const sorted = differences.map(({ p }) => p).sort((a, b) => a - b);
  const bar = sorted.findLast((p, rank) => p <= (ALPHA * (rank + 1)) / sorted.length) ?? -1;
  return differences.map(({ p }) => p <= bar);
}

function standardError(values: readonly number[]): number {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1));
}

/** The chance that a fair coin splits at least this unevenly. Logarithms, since a half to the 2,000th is no double. */
function signTest(up: number, down: number): number {
  const n = up + down;
  let term = -n * Math.LN2;
  let tail = 0;
  for (let k = 0; k <= Math.min(up, down); k++) {
    tail += Math.exp(term);
    term += Math.log((n - k) / (k + 1));
  }
  return Math.min(1, 2 * tail);
}

/** Beyond this, Student's distribution no longer changes in the third figure. */
const MOST_FREEDOM = 2000;

/** The chance that Student's t lies further from 0 than `t`, by the finite series for whole degrees of freedom. */
function tailsOfT(t: number, degrees: number): number {
  const freedom = Math.min(degrees, MOST_FREEDOM);
  const angle = Math.atan(t / Math.sqrt(freedom));
  const cos = Math.cos(angle);
  const odd = freedom % 2;
  let sum = 0;
  for (let power = odd, term = odd ? cos : 1; power <= freedom - 2; power += 2) {
    sum += term;
    term *= (cos * cos * (power + 1)) / (power + 2);
  }
  return Math.max(0, 1 - (odd ? (2 / Math.PI) * (angle + Math.sin(angle) * sum) : Math.sin(angle) * sum));
}

function criticalT(degrees: number): number {
  let [low, high] = [Z, 13];
  while (high - low > 1e-7) {
    const middle = (low + high) / 2;
    if (tailsOfT(middle, degrees) > ALPHA) low = middle;
    else high = middle;
  }
  return high;
}
