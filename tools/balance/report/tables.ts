// The findings as tables and sentences. The terminal and the page both show these.
import type { Findings, Outcome } from '../findings.js';
import type { Row } from '../results.js';
import type { Solution } from '../solve.js';
import type { Distribution } from '../statistics.js';
import { amount, between, counted, describe, figure, limitText, resultName, shift, traitsOf } from './words.js';

export interface Table {
  readonly title: string;
  readonly head: readonly string[];
  /** How many columns at the left are names. The rest are figures. */
  readonly names: number;
  readonly rows: readonly { readonly cells: readonly string[]; readonly tone?: 'bad' | 'faint' | undefined }[];
  readonly note?: string;
}

/** Who played, and how much. */
export function headline({ findings: { rows } }: Outcome): string {
  const list = (values: (string | number)[]): string => [...new Set(values)].join(', ');
  const runs = counted(
    rows.reduce((sum, row) => sum + row.runs, 0),
    'run',
  );
  return rows.length === 0
    ? runs
    : `${runs} by ${list(rows.map(({ bot }) => bot))} at skill ${list(rows.map(({ skill }) => skill))}`;
}

/** The table that answers the question, if it was more than a measurement. */
export function answerTable({ study: { question, result }, findings }: Outcome): Table | undefined {
  const { expectations, sensitivity, comparison, solution } = findings;
  if (expectations) {
    const traits = traitsOf(expectations);
    return {
      title: 'Expectations',
      head: [...traits.map(({ title }) => title), 'result', 'expected', 'measured', '95% interval', 'verdict'],
      names: traits.length + 1,
      rows: expectations.map((one) => ({
        cells: [
          ...traits.map((trait) => trait.of(one)),
          resultName(one.result),
          limitText(one.result, one),
          amount(one.result, one.value),
          between(one.result, one.interval),
          one.holds ? 'holds' : 'BROKEN',
        ],
        tone: one.holds ? undefined : 'bad',
      })),
    };
  }
  if (sensitivity) {
    return {
      title: `What moves the ${resultName(result)}`,
      head: ['setting', 'now', 'tried', resultName(result), 'effect', '95% interval', 'verdict'],
      names: 1,
      rows: sensitivity.map(({ path, value, low, high, atLow, atHigh, effect, interval, noise }) => ({
        cells: [
          path,
          String(value),
          `${low} → ${high}`,
          `${amount(result, atLow)} → ${amount(result, atHigh)}`,
          shift(result, effect),
          between(result, interval, shift),
          noise ? 'noise' : 'real',
        ],
        tone: noise ? 'faint' : undefined,
      })),
      note: 'Noise means that luck could explain the effect; more seeds or a larger --nudge may tell.',
    };
  }
  if (comparison && question.kind === 'compare') {
    const traits = traitsOf(comparison);
    return {
      title: `From ${question.against} to now`,
      head: [
        ...traits.map(({ title }) => title),
        'result',
        question.against,
        'now',
        'change',
        '95% interval',
        'verdict',
      ],
      names: traits.length + 1,
      rows: comparison
        .filter((one) => one.real || one.result === 'winRate' || one.result === result)
        .map((one) => ({
          cells: [
            ...traits.map((trait) => trait.of(one)),
            resultName(one.result),
            amount(one.result, one.before),
            amount(one.result, one.after),
            shift(one.result, one.change),
            between(one.result, one.interval, shift),
            one.real ? 'real' : 'noise',
          ],
          tone: one.real ? undefined : 'faint',
        })),
      note: 'Noise means that luck could explain the change. Other results are listed where their change is real.',
    };
  }
  return (
    solution && {
      title: 'Values tried',
      head: [solution.path, resultName(result), '95% interval'],
      names: 1,
      rows: solution.tried.map(({ value, mean, interval }) => ({
        cells: [String(value), amount(result, mean), between(result, interval)],
        tone: value === solution.value ? undefined : 'faint',
      })),
    }
  );
}

/** A line for each trial. */
export function rowsTable(rows: readonly Row[]): Table {
  const traits = traitsOf(rows);
  const counts = (['unfinished', 'faults'] as const).filter((name) => rows.some((row) => row[name] > 0));
  return {
    title: 'Results',
    head: [
      ...traits.map(({ title }) => title),
      'runs',
      'won',
      'lost',
      ...counts,
      'win rate',
      '95% interval',
      'seconds',
    ],
    names: traits.length,
    rows: rows.map((row) => ({
      cells: [
        ...traits.map((trait) => trait.of(row)),
        ...[row.runs, row.wins, row.losses, ...counts.map((name) => row[name])].map(String),
        amount('winRate', row.winRate),
        between('winRate', row.interval),
        spread(row.duration),
      ],
      tone: row.faults > 0 ? 'bad' : undefined,
    })),
  };
}

export function metricsTable(rows: readonly Row[]): Table | undefined {
  const traits = traitsOf(rows);
  const names = [...new Set(rows.flatMap(({ metrics }) => Object.keys(metrics)))];
  if (names.length === 0) return undefined;
  return {
    title: 'Metrics at the end of a run',
    head: [...traits.map(({ title }) => title), ...names],
    names: traits.length,
    rows: rows.map((row) => ({
      cells: [...traits.map((trait) => trait.of(row)), ...names.map((name) => spread(row.metrics[name]))],
    })),
    note: 'The middle run, and in brackets the range that holds 8 runs of 10.',
  };
}

function spread(values: Distribution | undefined): string {
  if (!values) return '';
  const { median, p10, p90 } = values;
  return p10 === p90 ? figure(median) : `${figure(median)} (${figure(p10)}–${figure(p90)})`;
}

/** The answer in a few sentences. */
export function conclusions({ study: { question }, findings }: Outcome): string[] {
  const { expectations, solution, sensitivity, comparison, faults, interrupted } = findings;
  const lines = interrupted ? ['Stopped early. These are the runs that had finished.'] : [];
  if (solution) lines.push(...solved(solution));
  if (sensitivity) {
    const real = sensitivity.filter(({ noise }) => !noise);
    lines.push(
      `Of ${counted(sensitivity.length, 'setting')}, ${real.length === 0 ? 'none shows a real effect' : `${real.length} showed a real effect; the largest is that of ${real[0].path}`}.`,
    );
  }
  if (comparison && question.kind === 'compare') {
    const { edits } = question;
    const rates = comparison.filter(({ result }) => result === 'winRate');
    lines.push(
      `The win rate really changed in ${rates.filter(({ real }) => real).length} of ${counted(rates.length, 'comparison')}.`,
    );
    const more = edits.length > 8 ? `; and ${edits.length - 8} more` : '';
    lines.push(
      edits.length === 0 ? 'No setting differs.' : `Settings that differ: ${edits.slice(0, 8).join('; ')}${more}.`,
    );
  }
  if (expectations)
    lines.push(
      `${expectations.filter(({ holds }) => holds).length} of ${counted(expectations.length, 'expectation')} held.`,
    );
  if (faults.length > 0) lines.push(`${counted(faults.length, 'run')} crashed or hung.`);
  return lines;
}

function solved({ status, path, low, high, result, target, value, tried, confirmation, written }: Solution): string[] {
  const name = resultName(result);
  const wanted = `a ${name} of ${amount(result, target)}`;
  if (status === 'stopped') return [];
  if (confirmation) {
    const seen = `${counted(confirmation.seeds, 'fresh seed')} gave ${amount(result, confirmation.mean)} (${between(result, confirmation.interval)})`;
    if (status === 'unconfirmed')
      return [`${path} = ${value} came nearest to ${wanted}, but was not confirmed: ${seen}. Try more --seeds.`];
    return [
      `${path} = ${value} gives ${wanted}: ${seen}.`,
      ...(written ? [written.length > 0 ? `Wrote it to ${written.join(', ')}.` : 'The file says so already.'] : []),
    ];
  }
  const refusal = `The range ${low}..${high} of ${path} cannot reach ${wanted}`;
  if (tried.length === 0) return [`${refusal}: no run reported it.`];
  const at = ({ mean, value: where }: Solution['tried'][number]): string => `${amount(result, mean)} at ${where}`;
  const leap = tried.findIndex(
    (point, index) => index > 0 && (point.mean - target) * (tried[index - 1].mean - target) < 0,
  );
  if (leap > 0) return [`${refusal}: it leaps from ${at(tried[leap - 1])} to ${at(tried[leap])}. Try another setting.`];
  const sorted = tried.toSorted((a, b) => a.mean - b.mean);
  return [
    `${refusal}: it goes only from ${at(sorted[0])} to ${at(sorted[sorted.length - 1])}. Widen the range, or try another setting.`,
  ];
}

export function brokenLimits({ expectations = [] }: Findings): string[] {
  return expectations
    .filter(({ holds }) => !holds)
    .map((one) => {
      const measured = Number.isNaN(one.value) ? 'was never reported' : `is ${amount(one.result, one.value)}`;
      return `${one.place}: ${describe(one)} at skill ${one.skill}: ${resultName(one.result)} ${measured}; expected ${limitText(one.result, one)}`;
    });
}

export const MOST_FAULTS_SHOWN = 20;

export function faultLines({ faults }: Findings): string[] {
  const lines = faults
    .slice(0, MOST_FAULTS_SHOWN)
    .flatMap((fault) => [
      `${describe(fault)}${fault.against === undefined ? '' : ` in ${fault.against}`}, seed ${fault.seed} ${fault.what}: ${fault.message}`,
      ...(fault.recording === undefined ? [] : [`  recording: ${fault.recording}`]),
      `  again:     ${fault.command}`,
    ]);
  return faults.length > MOST_FAULTS_SHOWN
    ? [...lines, `and ${faults.length - MOST_FAULTS_SHOWN} more; --json lists them all`]
    : lines;
}
