import fc from 'fast-check';
import { z } from 'tickwork';
import { expect, test } from 'vitest';
import { Balance } from '../src/config/Balance.js';
import { Plants } from '../src/config/Plants.js';
import { Zombies } from '../src/config/Zombies.js';
import { openGarden } from './garden.js';

/** Any value that a JSON Schema allows, with numbers mostly at their limits. Every name of a kind is Odd, and pictures keep their defaults. */
function allowedBy(schema) {
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.type === 'string') return fc.constant('Odd');
  if (schema.type === 'boolean') return fc.boolean();
  if (schema.minimum !== undefined)
    return fc.constantFrom(schema.minimum, schema.maximum, schema.default ?? schema.minimum);
  const fields = Object.entries(schema.properties).filter(
    ([name, { type }]) => name !== 'decks' && (type !== 'string' || ['zombie', 'plant', 'look'].includes(name)),
  );
  const arbitraries = fields.map(([name, field]) => {
    const value = allowedBy(field);
    return [
      name,
      field.type === 'object' && !schema.required?.includes(name) ? fc.oneof(fc.constant(undefined), value) : value,
    ];
  });
  return fc.record(Object.fromEntries(arbitraries)).map((table) => JSON.parse(JSON.stringify(table)));
}

const entryOf = (Kinds) => allowedBy(z.toJSONSchema(Kinds.schema).additionalProperties);

/** A painter that only looks for numbers that are not numbers. */
const finite = (value) =>
  typeof value === 'object' ? Object.values(value).every(finite) : typeof value !== 'number' || Number.isFinite(value);
const painter = new Proxy(
  {},
  {
    get: (_, method) =>
      method === 'time'
        ? 1
        : (...given) => {
            const plain = given.map((arg) => (arg?.w === undefined ? arg : [arg.x, arg.y, arg.w, arg.h]));
            if (!finite(plain)) throw new Error(`${String(method)}(${JSON.stringify(plain)})`);
          },
  },
);

test('any mix of behaviours, with any numbers that the schemas accept, plays and draws', async () => {
  const configs = [entryOf(Plants), entryOf(Zombies), allowedBy(z.toJSONSchema(Balance.schema))] as const;
  const plays = fc.asyncProperty(...configs, async (odd, oddZombie, balance) => {
    const set = { 'plants.Odd': odd, 'zombies.Odd': oddZombie };
    for (const [key, value] of Object.entries(balance)) set[`balance.${key}`] = value;
    const stream = { every: 1, zombies: { Odd: 1 }, awards: 0.2 };
    const level = { yard: 'night', deck: ['Odd', 'WallNut'], mowers: true, lives: 7, stream };
    const { game, plant, zombie } = await openGarden(level, { set });
    for (let row = 0; row < 5; row++) {
      plant('Odd', row + 1, row);
      zombie('Odd', 6, row);
    }
    for (let turn = 0; turn < 40; turn++) {
      game.play(turn % 2 ? 'expert' : 'random', { seconds: 0.5 });
      for (const layer of game.session.elements.getGameElements().values())
        for (const element of layer) element.showElement(painter);
    }
    expect(finite(game.metrics)).toBe(true);
    expect(JSON.stringify(game.session.snapshot())).not.toContain('NaN');
  });
  await fc.assert(plays, { seed: 1, numRuns: 30 });
});
