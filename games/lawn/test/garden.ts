import { centre } from 'tickwork';
import { testGame, type TestOptions } from 'tickwork/testing';
import lawn from '../src/game.js';
import { Garden } from '../src/model/Garden.js';
import { boxOf, columnX } from '../src/model/grid.js';
import { Hand } from '../src/model/hud/Hand.js';
import { Layer } from '../src/model/Layer.js';
import { Plant } from '../src/model/Plant.js';
import { placePlant } from '../src/model/planting.js';
import { Zombie } from '../src/model/Zombie.js';

/** A quiet lawn with plenty of sun and no mowers, unless `level` says otherwise. Rows default to the middle one. */
export async function openGarden(level: object = {}, options: TestOptions = {}) {
  const quiet = { sun: 2000, mowers: false, waves: [{ at: 3000, zombies: { Zombie: 1 } }] };
  const game = await testGame(lawn, {
    ...options,
    level: 'test',
    files: { 'levels/test.yaml': JSON.stringify({ ...quiet, ...level }), ...options.files },
  });
  const garden = game.get(Garden);
  const hand = game.first(Hand);
  const clickOn = (box) => game.click(centre(box).x, centre(box).y).run();
  return {
    game,
    garden,
    hand,
    clickOn,
    clickCell: (column, row = 2) => clickOn(boxOf({ row, column })),
    clickCard: (name) => clickOn(hand.bar.cards.find((card) => card.spec.name === name)),
    plant: (name, column, row = 2) => placePlant(garden, garden.plantKinds.get(name), { row, column }) as Plant,
    /** A zombie whose mouth is in the middle of a column, which may be a fraction. */
    zombie: (name, column, row = 2) =>
      game.add(new Zombie(garden.zombieKinds.get(name), garden, garden.lanes[row], columnX(column)), Layer.LAWN),
    plantNames: () => game.all(Plant).map((plant) => plant.spec.name),
  };
}

export const NIGHT = { yard: 'night' };

/** Settings under which the plain zombie all but stands still, and outlasts the test. */
export const DUMMY = { set: { 'zombies.Zombie.speed': 2, 'zombies.Zombie.health': 200 } };
export const damageTo = (zombie) => 200 - zombie.health;
