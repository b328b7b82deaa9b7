import { checkDeterminism, testGame } from 'tickwork/testing';
import { describe, expect, test } from 'vitest';
import { Level } from '../src/config/Level.js';
import outpost from '../src/game.js';
import { Field } from '../src/model/Field.js';

describe.each(['1', '2', '3'])('level %s', (level) => {
  test('spans eight screens, with slopes, decks, lifts, checkpoints, hostages and a bomber', async () => {
    const game = await testGame(outpost, { level });
    const { tiles } = game.get(Field);
    expect(tiles.w).toBeGreaterThanOrEqual(8 * outpost.width);
    expect(tiles.count((tile) => tile.slope)).toBeGreaterThan(0);
    expect(tiles.count((tile) => tile.oneWay)).toBeGreaterThan(0);
    const classes = game.get(Level).map.placements.map((placed) => placed.class);
    expect(classes).toEqual(expect.arrayContaining(['Lift', 'Checkpoint', 'Hostage', 'Bomber', 'Boss']));
  });

  test('holding right and fire loses', async () => {
    const game = await testGame(outpost, { level });
    expect(game.hold('right', 'fire').runSeconds(301).outcome).toBe('lost');
  });

  test('standing idle loses', async () => {
    expect((await testGame(outpost, { level })).play('idle').outcome).toBe('lost');
  });

  const needed = level === '1' ? 7 : 3;
  test(`the expert wins on at least ${needed} of seeds 1 to 10`, async () => {
    let wins = 0;
    for (let seed = 1; seed <= 10 && wins < needed; seed++) {
      if ((await testGame(outpost, { level, seed })).play('expert').outcome === 'won') wins++;
    }
    expect(wins).toBe(needed);
  });
});

test('a whole level is deterministic and safe to save', async () => {
  expect(await checkDeterminism(outpost)).toMatchObject({ outcome: 'won' });
});

test('so is random play by two', async () => {
  const { tick } = await checkDeterminism(outpost, { level: '3', bot: 'random', setup: { players: 2 }, seconds: 20 });
  expect(tick).toBe(1200);
});
