import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { placeOf, type Problem } from '../../../src/config/Mistake.js';
import { packageRoot } from '../../node/packageRoot.js';
import { ProcessDied, ProcessPool } from '../../node/ProcessPool.js';
import type { Play } from './plan.js';
import type { Findings, Subject, Task } from './worker.js';

/** Starting a process takes about as long as this many plays of a small game. */
const PLAYS_PER_PROCESS = 8;

/** Plays on every core. A problem that several plays meet is reported once, with where it was met. */
export async function playAll(subject: Subject, plays: readonly Play[]): Promise<Findings> {
  const results = await playOnCores(subject, plays);
  const general = results.find((result) => result.isGeneral);
  if (general) return general;
  return {
    problems: group(plays, results, 'problems').map(({ problem, metIn }) => ({
      ...problem,
      message: problem.message + circumstances(metIn, plays),
    })),
    warnings: group(plays, results, 'warnings').map(({ problem }) => problem),
    shownText: results.flatMap(({ shownText = [] }) => shownText),
    shownKeys: results.flatMap(({ shownKeys = [] }) => shownKeys),
    emitted: results.flatMap(({ emitted = [] }) => emitted),
  };
}

/** The results in the order of the plays. After a fatal one, no more are started, since each might take as long. */
async function playOnCores(subject: Subject, plays: readonly Play[]): Promise<Findings[]> {
  const results: Findings[] = [];
  let next = 0;
  const playOnOneCore = async (): Promise<void> => {
    const pool = new ProcessPool<Task, Findings>(join(packageRoot, 'dist/tools/cli/check/worker.js'));
    try {
      for (let isFirst = true; next < plays.length; isFirst = false) {
        const index = next++;
        results[index] = await pool.run({ play: plays[index], ...(isFirst && { subject }) }).catch(reportDeath);
        if (results[index].isFatal) next = plays.length;
      }
    } finally {
      pool.close();
    }
  };
  const cores = Math.min(availableParallelism(), Math.ceil(plays.length / PLAYS_PER_PROCESS));
  await Promise.all(Array.from({ length: cores }, playOnOneCore));
  return results;
}

function reportDeath(error: unknown): Findings {
  if (!(error instanceof ProcessDied)) throw error;
  return { problems: [{ message: `the game ${error.message}` }], warnings: [], isFatal: true };
}

interface Group {
  readonly problem: Problem;
  readonly metIn: Play[];
}

/** Problems on one line of code are one problem, although their ticks differ. */
function group(plays: readonly Play[], results: readonly Findings[], kind: 'problems' | 'warnings'): Group[] {
  const groups = new Map<string, Group>();
  results.forEach((result, index) => {
    for (const problem of result[kind]) {
      const key = problem.column === undefined ? placeOf(problem) + problem.message : placeOf(problem);
      const known = groups.get(key) ?? { problem, metIn: [] };
      groups.set(key, known);
      known.metIn.push(plays[index]);
    }
  });
  return [...groups.values()];
}

/** How to meet a problem again: the simplest choices that showed it, and the levels in which they did. */
function circumstances(metIn: readonly Play[], plays: readonly Play[]): string {
  const [{ preset, players, bot }] = metIn;
  const alike = metIn.filter((play) => play.preset === preset && play.players === players && play.bot === bot);
  const parts = [
    `level ${alike.map(({ level }) => level).join(', ')}`,
    preset !== undefined && `preset ${preset}`,
    players !== plays[0].players && `${players} players`,
    bot !== plays[0].bot && `bot ${bot}`,
  ];
  return ` (${parts.filter(Boolean).join('; ')})`;
}
