import { expect, test } from 'vitest';
import { behaviours } from '../src/config/behaviours.js';
import { ROWS } from '../src/config/field.js';
import { NIGHT, openGarden } from './garden.js';

// `npm run extremes` tries the numbers of the plants that there are. This tries the mixes that none of them has.
const SETTINGS = { blocks: false, hypnotises: true, nocturnal: true, mergedFrom: { plant: 'WallNut' } };
const names = Object.keys(behaviours);
const pairs = names.flatMap((a, i) => names.slice(i + 1).map((b) => [a, b]));

test('any two behaviours make a plant that plays, against a zombie that has them all', async () => {
  for (let first = 0; first < pairs.length; first += ROWS) {
    const batch = pairs.slice(first, first + ROWS);
    const set = { 'zombies.Odd': { armour: { enrages: 2 }, vaults: {}, summons: { zombie: 'Odd' } } };
    for (const pair of batch)
      set[`plants.${pair.join('-')}`] = Object.fromEntries(pair.map((name) => [name, SETTINGS[name] ?? {}]));
    const { game, plant, zombie, clickCell } = await openGarden({ ...NIGHT, lives: 7 }, { set });
    batch.forEach((pair, row) => {
      plant(pair.join('-'), 3, row);
      for (const column of [4, 5]) zombie('Odd', column, row);
      clickCell(3, row);
      clickCell(5, row);
    });
    expect(game.runSeconds(5).metrics.zombiesSpawned).toBeGreaterThan(2 * batch.length);
    expect(JSON.stringify(game.session.snapshot())).not.toContain('NaN');
  }
});
