import * as Plot from '@observablehq/plot';
import type { Outcome } from '../../findings.js';
import { estimate, isShare } from '../../results.js';
import { amount, describe, resultName, type Trait } from '../words.js';
import { COLOURS, SMALL, WIDE, groups, legendOf, type Kit, type Section } from './kit.js';

/** The result along one trait, with its interval: a line for each combination of the other traits. */
export function curve(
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
  // Several lines' expectations would lie on top of each other, so then each line gets a chart of its own.
  const apart = limits.length > 0 && kept.length > 1;
  const lines = kept.map(([name, group], index): Plot.Markish[] => {
    const colour = COLOURS[apart ? 0 : index];
    const roomy = !apart || index === 0;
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
        strokeWidth: roomy ? 30 : 16,
      }),
      points.length > 1
        ? Plot.areaY(points, {
            x: 'x',
            y1: 'low',
            y2: 'high',
            fill: colour,
            fillOpacity: kept.length > 4 ? 0.06 : 0.14,
          })
        : Plot.ruleX(points, { x: 'x', y1: 'low', y2: 'high', stroke: colour, strokeWidth: 8, strokeOpacity: 0.3 }),
      Plot.line(points, { x: 'x', y: 'mean', stroke: colour, strokeWidth: 2.5 }),
      Plot.dot(points, { x: 'x', y: 'mean', fill: colour, r: 4, title: 'tip' }),
      (apart ? roomy : kept.length === 1) && points.length <= 16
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
  const x: Plot.ScaleOptions = numeric
    ? {
        inset: 24,
        ...(places.length <= 12 && target === undefined && { ticks: places.map(Number), tickFormat: String }),
      }
    : { type: 'point', domain: places };
  const aim = target === undefined ? null : Plot.ruleY([target], { strokeDasharray: '5 4' });
  const draw = (size: typeof WIDE, marks: Plot.Markish[]): Element =>
    plot({
      ...size,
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
    legend: apart ? [] : legendOf(kept),
    charts: apart
      ? lines.map((marks, index) => ({
          title: kept[index][0],
          wide: index === 0,
          svg: draw(index === 0 ? WIDE : SMALL, marks),
        }))
      : [{ svg: draw(WIDE, lines.flat()) }],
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
