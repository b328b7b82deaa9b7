import fc from 'fast-check';
import { z } from 'tickwork';
import { testGame } from 'tickwork/testing';
import { expect, test } from 'vitest';
import tanks from '../src/game.js';

/** Every numeric setting under a path, each with the values to try: its own, and both ends of its range. */
function limitsOf(schema, value, path) {
  if (typeof value === 'number') {
    const choices = schema.enum ?? [value, schema.minimum, schema.maximum];
    return [[path, fc.constantFrom(...choices)]];
  }
  if (typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    limitsOf(schema.properties?.[key] ?? schema.items ?? schema.additionalProperties, inner, `${path}.${key}`),
  );
}

test('with any settings at the ends of their ranges, a battle plays with no crash and no NaN', async () => {
  const { config } = (await testGame(tanks)).session.inputs;
  const limits = tanks.config.flatMap(({ stem, schema }) => limitsOf(z.toJSONSchema(schema), config[stem], stem));
  expect(limits.length).toBeGreaterThan(200);
  const waves = [{ boss: 'hydra', enemies: { grunt: 3, scout: 3, sapper: 3 }, atOnce: 6 }];

  const plays = fc.asyncProperty(fc.record(Object.fromEntries(limits)), async (settings) => {
    const set = { ...settings, 'level.waves': waves, 'balance.waves.pause': 0 };
    const game = await testGame(tanks, { level: '7', set, setup: { players: 2 } });
    game.play('random', { seconds: 8 }).play('expert', { seconds: 12 });
    expect(Object.values(game.metrics).every(Number.isFinite)).toBe(true);
    expect(JSON.stringify(game.session.snapshot())).not.toContain('NaN');
  });
  await fc.assert(plays, { seed: 1, numRuns: 15, endOnFailure: true });
});
