import { findChanges, type Change } from './compare.js';
import { estimate, rowOf, type Row } from './results.js';
import { rankEffects, type Effect } from './sensitivity.js';
import type { Solution } from './solve.js';
import type { Estimate } from './statistics.js';
import type { Limit, Played, Run, Study, Trial } from './study.js';

/** A limit, and how it fared. */
export interface Verdict extends Omit<Limit, 'trial'>, Pick<Trial, 'level' | 'bot' | 'skill' | 'setup' | 'preset'> {
  readonly value: number;
  readonly interval: Estimate['interval'];
  readonly holds: boolean;
}

/** A run that is worth watching. */
export interface Notable extends Pick<Trial, 'level' | 'set' | 'skill' | 'against'>, Pick<Run, 'seed' | 'ticks'> {
  readonly what: string;
  readonly message: string;
  readonly recording?: string | undefined;
  /** Plays it again. */
  readonly command: string;
}

/** All that a study found, as `--json` prints it. */
export interface Findings {
  readonly rows: readonly Row[];
  readonly comparison?: readonly Change[];
  readonly sensitivity?: readonly Effect[];
  readonly expectations?: readonly Verdict[];
  readonly solution?: Solution;
  readonly faults: readonly Notable[];
  /** It was stopped before every run was played. */
  readonly interrupted?: boolean;
}

/** What tables and charts are made from. */
export interface Outcome {
  readonly study: Study;
  readonly played: readonly Played[];
  readonly findings: Findings;
}

export function findingsOf({ question, result }: Study, played: readonly Played[]): Findings {
  return {
    rows: played.filter(({ runs }) => runs.length > 0).map(rowOf),
    ...(question.kind === 'compare' && { comparison: findChanges(played) }),
    ...(question.kind === 'sensitivity' && { sensitivity: rankEffects(question.nudges, result, played) }),
    ...(question.kind === 'guard' && { expectations: question.limits.flatMap((limit) => judge(limit, played)) }),
    faults: played.flatMap(({ trial, runs }) =>
      runs.flatMap((run) => (run.fault ? [notable(trial, run, run.outcome, run.fault.message)] : [])),
    ),
  };
}

/** The seeds are fixed, so the measured figure itself is judged, and the verdict is the same on every machine. */
function judge({ trial, ...limit }: Limit, played: readonly Played[]): Verdict[] {
  if (played[trial].runs.length === 0) return [];
  const { level, bot, skill, setup, preset } = played[trial].trial;
  const { mean: value, interval } = estimate(limit.result, [played[trial]]);
  const { min = -Infinity, max = Infinity } = limit;
  return [
    { level, bot, skill, setup, preset, ...limit, value, interval, holds: value >= min - 1e-9 && value <= max + 1e-9 },
  ];
}

/** The metrics that say how near a winner came to losing, the most telling first. */
const MARGINS = ['margin', 'lives', 'health'];

/** A trial's closest win, its fastest loss and its first unfinished run. With no margin among the metrics, the slowest win is the closest. */
export function notableRuns({ trial, runs }: Played): Notable[] {
  const having = (outcome: Run['outcome']): Run[] => runs.filter((run) => run.outcome === outcome);
  const nearer = (a: Run, b: Run): number =>
    MARGINS.map((name) => (a.metrics[name] ?? 0) - (b.metrics[name] ?? 0)).find(Boolean) ?? b.ticks - a.ticks;
  const picks = {
    'closest win': having('won').sort(nearer).at(0),
    'fastest loss': having('lost')
      .sort((a, b) => a.ticks - b.ticks)
      .at(0),
    unfinished: having('unfinished').at(0),
  };
  return Object.entries(picks).flatMap(([what, run]) => {
    if (!run) return [];
    const left =
      run.outcome === 'won'
        ? MARGINS.filter((name) => name in run.metrics).map(
            (name) => `, ${name} ${Number(run.metrics[name].toFixed(2))}`,
          )
        : [];
    return notable(trial, run, what, `after ${(run.ticks / trial.tickRate).toFixed(1)} s${left.join('')}`);
  });
}

function notable(trial: Trial, { seed, ticks, fault }: Run, what: string, message: string): Notable {
  const { level, set, skill, against } = trial;
  const words = ['npx', 'tickwork', 'run', ...trial.args, '--seed', String(seed), '--ticks', String(trial.ticks)];
  return {
    what,
    level,
    set,
    skill,
    against,
    seed,
    ticks,
    message,
    recording: fault?.recording,
    command: words.map(quoted).join(' ') + (trial.commit ? ` # at commit ${trial.commit.slice(0, 10)}` : ''),
  };
}

/** For a POSIX shell, so that no name in a user's file can become a command. */
function quoted(word: string): string {
  return /^[\w./=:+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
