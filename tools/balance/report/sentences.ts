// The findings in sentences. The terminal and the page both show these.
import type { Findings, Outcome } from '../findings.js';
import type { Solution } from '../solve.js';
import { amount, between, counted, describe, limitText, resultName, traitsOf } from './words.js';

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
    const changed = rates.filter(({ real }) => real).map((one) => describe(one, traitsOf(rates)));
    const where = changed.length > 4 ? `${changed.length} of ${rates.length} rows` : changed.join('; ');
    lines.push(
      changed.length === 0
        ? 'No win rate changed by more than luck could explain.'
        : `The win rate really changed in ${where}.`,
    );
    const more = edits.length > 8 ? `; and ${edits.length - 8} more` : '';
    lines.push(
      edits.length === 0
        ? 'No setting differs. (Any --set and --config applies to both versions.)'
        : `Settings that differ: ${edits.slice(0, 8).join('; ')}${more}.`,
    );
  }
  if (expectations)
    lines.push(
      `${expectations.filter(({ holds }) => holds).length} of ${counted(expectations.length, 'expectation')} held.`,
    );
  const unfinished = findings.rows.reduce((sum, row) => sum + row.unfinished, 0);
  if (unfinished > 0)
    lines.push(`${counted(unfinished, 'run')} reached the tick limit, neither won nor lost; --ticks raises it.`);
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
