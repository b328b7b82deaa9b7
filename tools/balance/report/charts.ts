// The report's charts, drawn as static SVG. All text goes through the DOM, so a name can never become markup.
import * as Plot from '@observablehq/plot';
import type { Outcome } from '../findings.js';
import { estimate, isShare, metricNames } from '../results.js';
import { distribution } from '../statistics.js';
import type { Played } from '../study.js';
import { amount, describe, figure, resultName, shift, traitsOf, varies, type Trait } from './words.js';

export interface Chart {
  readonly title?: string;
  readonly svg: Element;
}

/** Charts that belong together, with the colours that they share. */
export interface Section {
  readonly title: string;
  readonly note: string;
  readonly legend: readonly (readonly [name: string, colour: string])[];
  readonly charts: readonly Chart[];
}

const COLOURS = [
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
const MOST_PANELS = 12;
const WIDE = { width: 960, height: 340 };
const SMALL = { width: 460, height: 250 };

export function chartSections(outcome: Outcome, document: Document): Section[] {
  const { study, findings } = outcome;
  const plot = (options: Plot.PlotOptions): Element =>
    Plot.plot({
      document,
      marginLeft: 56,
      marginBottom: 44,
      marginTop: 30,
      marginRight: 24,
      style: { fontSize: '13px' },
      ...options,
    });
  const played = chartedTrials(outcome);
  const traits = traitsOf(played.map(({ trial }) => trial));
  const kit = {
    plot,
    played,
    result: study.result,
    traits: traits.filter((trait) =>
      varies(
        trait,
        played.map(({ trial }) => trial),
      ),
    ),
  };
  const settings = kit.traits.filter(({ setting }) => setting);
  const level = kit.traits.find(({ title, setting }) => title === 'level' && !setting);
  const skill = kit.traits.find(({ title, setting }) => title === 'skill' && !setting);
  return [
    findings.sensitivity && effects(outcome, plot),
    level && curve(kit, level, 'Difficulty curve', findings.expectations),
    settings.length >= 2 ? heatMap(kit, settings[0], settings[1]) : undefined,
    ...settings.map((trait) => curve(kit, trait, `Sweep of ${trait.title}`, undefined, findings.solution?.target)),
    skill && !level && settings.length === 0 ? curve(kit, skill, 'From novice to expert') : undefined,
    overTime(kit),
  ]
    .filter((section) => section !== undefined)
    .filter(({ charts }) => charts.length > 0);
}

/** A ranking's nudged trials, and all but the last search of a solution, would only be clutter. */
export function chartedTrials({ played, findings: { sensitivity, solution } }: Outcome): Played[] {
  const some = played.filter(
    ({ trial, runs }) => runs.length > 0 && !(sensitivity && Object.keys(trial.set).length > 0),
  );
  if (!solution) return some;
  const searches = some.filter(({ trial }) => trial.firstSeed !== solution.confirmation?.firstSeed);
  const valueOf = ({ trial }: Played): number => Number(trial.set[solution.path]);
  return searches
    .filter(({ trial }) => trial.firstSeed === searches.at(-1)?.trial.firstSeed)
    .sort((a, b) => valueOf(a) - valueOf(b));
}

interface Kit {
  readonly plot: (options: Plot.PlotOptions) => Element;
  readonly played: readonly Played[];
  readonly result: string;
  /** Those that vary. */
  readonly traits: readonly Trait[];
}

/** Trials that agree in the given traits, by those traits in words. Of too many, an even spread is kept. */
function groups(played: readonly Played[], traits: readonly Trait[]): { kept: [string, Played[]][]; note: string } {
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

function axis(result: string): Plot.ScaleOptions {
  const common = {
    label: resultName(result),
    grid: true,
    ticks: 5,
    tickFormat: (value: number) => amount(result, value),
  };
  return isShare(result) ? { ...common, domain: [0, 1] } : { ...common, zero: true, nice: true };
}

function legendOf(kept: readonly (readonly [string, unknown])[]): Section['legend'] {
  return kept.length > 1 ? kept.map(([name], index) => [name, COLOURS[index]]) : [];
}

/** The result along one trait, with its interval: a line for each combination of the other traits. */
function curve(
  { plot, played, result, traits }: Kit,
  along: Trait,
  title: string,
  limits: Outcome['findings']['expectations'] = [],
  target?: number,
): Section {
  const { kept, note } = groups(
    played,
    traits.filter((trait) => trait !== along),
  );
  const places = [...new Set(played.map(({ trial }) => along.of(trial)))];
  const numeric = along.title !== 'level' && places.every((place) => Number.isFinite(Number(place)));
  const marks = kept.flatMap(([name, group], index): Plot.Markish[] => {
    const colour = COLOURS[index];
    const points = group
      .map((one) => {
        const { mean, interval } = estimate(result, [one]);
        const [low, high] = interval.map((end) => (Number.isFinite(end) ? end : mean));
        return {
          x: numeric ? Number(along.of(one.trial)) : along.of(one.trial),
          mean,
          low,
          high,
          tip: `${describe(one.trial, [...traits])}: ${amount(result, mean)}`,
        };
      })
      .sort((a, b) =>
        numeric ? Number(a.x) - Number(b.x) : places.indexOf(String(a.x)) - places.indexOf(String(b.x)),
      );
    const bands = limits.filter(
      (limit) =>
        limit.result === result &&
        describe(
          limit,
          traits.filter((trait) => trait !== along),
        ) === name,
    );
    return [
      Plot.ruleX(bands, {
        x: 'level',
        y1: (limit) => limit.min ?? 0,
        y2: (limit) => limit.max ?? (isShare(result) ? 1 : Math.max(limit.value, limit.min)),
        stroke: (limit) => (limit.holds ? '#2a9d78' : '#d1453b'),
        strokeOpacity: 0.22,
        strokeWidth: 30,
      }),
      Plot.areaY(points, { x: 'x', y1: 'low', y2: 'high', fill: colour, fillOpacity: kept.length > 4 ? 0.06 : 0.14 }),
      Plot.line(points, { x: 'x', y: 'mean', stroke: colour, strokeWidth: 2.5 }),
      Plot.dot(points, { x: 'x', y: 'mean', fill: colour, r: 4, title: 'tip' }),
      kept.length === 1 && points.length <= 16
        ? Plot.text(points, {
            x: 'x',
            y: 'mean',
            text: (point) => amount(result, point.mean),
            dy: -13,
            fontWeight: 600,
          })
        : null,
    ];
  });
  const x: Plot.ScaleOptions = numeric ? { inset: 24 } : { type: 'point', domain: places };
  const aim = target === undefined ? null : Plot.ruleY([target], { strokeDasharray: '5 4' });
  const svg = plot({
    ...WIDE,
    ariaLabel: title,
    x: { ...x, label: along.title, labelAnchor: 'center', labelArrow: false },
    y: { ...axis(result), labelArrow: false },
    color: { type: 'identity' },
    marks: [aim, ...marks],
  });
  const extra =
    limits.length > 0
      ? ' The bars are the expectations: green ones hold, red ones are broken.'
      : target === undefined
        ? ''
        : ' The dashed line is the target.';
  return {
    title,
    note: `The shade around a line is its 95% interval.${extra}${note}`,
    legend: legendOf(kept),
    charts: [{ svg }],
  };
}

function heatMap({ plot, played, result, traits }: Kit, across: Trait, up: Trait): Section {
  const { kept, note } = groups(
    played,
    traits.filter((trait) => trait !== across && trait !== up),
  );
  const cellsOf = (group: readonly Played[]): { x: string; y: string; mean: number }[] =>
    group
      .map((one) => ({ x: across.of(one.trial), y: up.of(one.trial), mean: estimate(result, [one]).mean }))
      .filter(({ mean }) => !Number.isNaN(mean));
  const means = cellsOf(played).map(({ mean }) => mean);
  const [least, most] = isShare(result) ? [0, 1] : [Math.min(...means), Math.max(...means)];
  const [columns, rows] = [across, up].map((trait) => [...new Set(played.map(({ trial }) => trait.of(trial)))]);
  const size = kept.length === 1 ? WIDE : SMALL;
  const thinned = (all: string[], room: number): string[] =>
    all.filter((_, index) => index % Math.ceil(all.length / room) === 0);
  const charts = kept.map(([title, group]) => {
    const cells = cellsOf(group);
    const text = ({ mean }: { mean: number }): string => amount(result, mean);
    const svg = plot({
      ...size,
      ariaLabel: `Heat map ${title}`,
      padding: 0.04,
      x: { type: 'band', domain: columns, ticks: thinned(columns, size.width / 50), label: across.title, tickSize: 0 },
      y: {
        type: 'band',
        domain: rows.toReversed(),
        ticks: thinned(rows, size.height / 22),
        label: up.title,
        labelAnchor: 'top',
        tickSize: 0,
      },
      color: { type: 'linear', scheme: 'ylgnbu', domain: [least, most > least ? most : least + 1], range: [0.05, 0.9] },
      marks: [
        Plot.cell(cells, { x: 'x', y: 'y', fill: 'mean', rx: 3, title: text }),
        ...(columns.length * 56 < size.width && rows.length * 22 < size.height
          ? [true, false].map((dark) =>
              Plot.text(
                cells.filter(({ mean }) => mean > least + (most - least) * 0.55 === dark),
                { x: 'x', y: 'y', text, fill: dark ? '#fff' : '#16202e', fontWeight: 600 },
              ),
            )
          : []),
      ],
    });
    return { title, svg };
  });
  return { title: `The ${resultName(result)} by two settings`, note: `Darker is higher.${note}`, legend: [], charts };
}

/** Each metric's mean over game time. A run that has ended keeps its last value, or the line would show only survivors. */
function overTime({ plot, played, traits }: Kit): Section {
  const { kept } = groups(
    played.filter(({ runs }) => runs.some(({ timeline }) => timeline)),
    traits,
  );
  const charts = metricNames(played)
    .slice(0, 2 * MOST_PANELS)
    .map((name) => {
      const marks = kept.flatMap(([, [{ trial, runs: all }]], index): Plot.Markish[] => {
        const runs = all.filter(({ timeline }) => timeline);
        const every = Math.max(...runs.map(({ timeline }) => timeline?.every ?? 1));
        const steps = Math.ceil(Math.max(...runs.map(({ ticks }) => ticks)) / trial.tickRate / every);
        const points = Array.from({ length: steps + 1 }, (_, step) => {
          const values = runs.flatMap(
            ({ timeline, metrics }) => (timeline?.samples[(step * every) / timeline.every] ?? metrics)[name] ?? [],
          );
          return { time: step * every, ...distribution(values) };
        });
        return [
          kept.length <= 3
            ? Plot.areaY(points, { x: 'time', y1: 'p10', y2: 'p90', fill: COLOURS[index], fillOpacity: 0.14 })
            : null,
          Plot.line(points, { x: 'time', y: 'mean', stroke: COLOURS[index], strokeWidth: 2 }),
        ];
      });
      const y = { label: null, grid: true, zero: true, nice: true, ticks: 4, tickFormat: figure };
      return {
        title: name,
        svg: plot({
          ...SMALL,
          marginTop: 12,
          ariaLabel: `${name} over time`,
          x: { label: 'seconds', ticks: 6, labelArrow: false },
          y,
          marks,
        }),
      };
    });
  const note = `The mean of the first 50 seeds${kept.length <= 3 ? '; the shade holds 8 runs of 10' : ''}. A run that has ended keeps its last value.`;
  return { title: 'Metrics over game time', note, legend: legendOf(kept), charts: kept.length > 0 ? charts : [] };
}

function effects({ study: { result }, findings: { sensitivity = [] } }: Outcome, plot: Kit['plot']): Section {
  const top = sensitivity.slice(0, 20);
  const legend = [
    ['raises it', COLOURS[0]],
    ['lowers it', COLOURS[1]],
    ['noise', '#a9b0bd'],
  ] as const;
  const svg = plot({
    width: WIDE.width,
    height: 70 + 26 * top.length,
    marginLeft: Math.min(420, 20 + 7.2 * Math.max(0, ...top.map(({ path }) => path.length))),
    marginTop: 10,
    ariaLabel: 'Effects of the settings',
    x: {
      label: `change in ${resultName(result)}`,
      grid: true,
      nice: true,
      ticks: 7,
      labelArrow: false,
      labelAnchor: 'center',
      tickFormat: (value: number) => shift(result, value),
    },
    y: { domain: top.map(({ path }) => path), label: null, tickSize: 0 },
    color: { type: 'identity' },
    marks: [
      Plot.barX(top, {
        y: 'path',
        x: 'effect',
        fill: ({ noise, effect }) => legend[noise ? 2 : effect > 0 ? 0 : 1][1],
        rx: 2,
      }),
      Plot.ruleY(
        top.filter(({ interval }) => interval.every(Number.isFinite)),
        { y: 'path', x1: ({ interval }) => interval[0], x2: ({ interval }) => interval[1] },
      ),
      Plot.ruleX([0]),
    ],
  });
  return {
    title: 'Largest effects',
    note: 'What raising each setting does. The thin lines are 95% intervals.',
    legend,
    charts: top.length > 0 ? [{ svg }] : [],
  };
}
