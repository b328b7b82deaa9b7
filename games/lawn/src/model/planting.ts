// The rules of putting a plant on the lawn.
import { distance, type Cell } from 'tickwork';
import { titleOf, type PlantSpec } from '../config/Plants.js';
import { Ball } from './Ball.js';
import type { Garden } from './Garden.js';
import { boxOf, columnX, groundY } from './grid.js';
import { Layer } from './Layer.js';
import { Plant } from './Plant.js';

/** The plants on the lawn that this one could be merged from. */
export function ingredients(garden: Garden, { mergedFrom }: PlantSpec): Plant[] {
  if (!mergedFrom) return [];
  return garden.world.elements.all(Plant).filter((plant) => plant.spec.name === mergedFrom.plant);
}

/** Why a merged plant cannot be made yet, if it cannot. */
export function whyNotMerge(garden: Garden, spec: PlantSpec): string | undefined {
  if (!spec.mergedFrom) return undefined;
  const { plant, count } = spec.mergedFrom;
  const { length } = ingredients(garden, spec);
  if (length >= count) return undefined;
  const part = garden.plantKinds.has(plant) ? titleOf(garden.plantKinds.get(plant)) : plant;
  return `${titleOf(spec)} is made of ${count} × ${part}, and you have ${length} on the lawn`;
}

/** Why a plant cannot go in a cell, if it cannot. */
export function whyNotPlant(garden: Garden, spec: PlantSpec, cell: Cell): string | undefined {
  if (cell.column >= garden.level.columns) return 'Keep behind the line';
  const occupant = spec.rolls ? undefined : garden.plantAt(cell);
  if (occupant && occupant.spec.name !== spec.mergedFrom?.plant) return 'Something grows there already';
  return whyNotMerge(garden, spec);
}

/** Puts a plant in a cell that `whyNotPlant` allows. A merged one uses up the nearest of its ingredients. */
export function placePlant(garden: Garden, spec: PlantSpec, cell: Cell, cost = 0): Plant | Ball {
  const { world } = garden;
  const where = { x: columnX(cell.column), y: groundY(cell.row) };
  if (spec.mergedFrom) {
    const away = (plant: Plant): number => distance(boxOf(plant.cell), boxOf(cell));
    const used = ingredients(garden, spec)
      .sort((a, b) => away(a) - away(b))
      .slice(0, spec.mergedFrom.count);
    world.emit('merged', { ...where, from: used.map((plant) => ({ x: plant.cx, y: plant.cy })) });
    for (const plant of used) plant.die();
  }
  world.emit('planted', { ...where, kind: spec.name, cost });
  if (spec.rolls) return world.add(new Ball(spec, spec.rolls, garden, cell), Layer.SHOTS);
  return world.add(new Plant(spec, garden, cell), Layer.LAWN);
}
