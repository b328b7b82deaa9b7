import Papa from 'papaparse';
import type { Findings } from '../findings.js';
import type { Row } from '../results.js';
import type { Distribution } from '../statistics.js';

/** A line for each trial or, when settings were ranked or versions compared, for each effect or change. */
export function csvText({ rows, sensitivity, comparison }: Findings): string {
  const records = (sensitivity ?? comparison)?.map(flat) ?? rows.map(flatRow);
  const fields = [...new Set(records.flatMap((record) => [...record.keys()]))];
  const data = records.map((record) =>
    fields
      .map((field) => record.get(field))
      .map((cell) => (typeof cell === 'number' && !Number.isFinite(cell) ? '' : cell)),
  );
  // A name that starts like a formula gets a leading apostrophe, so that a spreadsheet shows it and does not run it.
  return `${Papa.unparse({ fields, data }, { escapeFormulae: /^\s*[=+\-@\t\r]/ })}\r\n`;
}

function flat(record: object): Map<string, unknown> {
  const cells = Object.entries(record).flatMap(([name, value]): [string, unknown][] => {
    if (name === 'set') return Object.entries(value as object);
    if (name === 'interval')
      return ['intervalLow', 'intervalHigh'].map((end, index) => [end, (value as number[])[index]]);
    return value === undefined ? [] : [[name, typeof value === 'object' ? JSON.stringify(value) : value]];
  });
  return new Map(cells);
}

function flatRow({ duration, metrics, ...counts }: Row): Map<string, unknown> {
  const cells = flat(counts);
  const add = (name: string, values: Distribution | undefined): void => {
    for (const key of ['mean', 'min', 'p10', 'median', 'p90', 'max'] as const)
      cells.set(`${name}.${key}`, values?.[key]);
  };
  add('duration', duration);
  for (const [name, values] of Object.entries(metrics)) add(name === 'duration' ? 'metrics.duration' : name, values);
  return cells;
}
