import * as Plot from '@observablehq/plot';
import type { Outcome } from '../../findings.js';
import { resultName, shift } from '../words.js';
import { COLOURS, WIDE, type Kit, type Section } from './kit.js';

export function effects({ study: { result }, findings: { sensitivity = [] } }: Outcome, plot: Kit['plot']): Section {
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
