import type { MakesSunSpec } from '../../config/behaviours.js';
import { Layer } from '../Layer.js';
import { RECOIL } from '../looks/showPlant.js';
import { Sun } from '../Sun.js';
import type { Plant } from '../Plant.js';
import { Behaviour } from './Behaviour.js';

/** Drops a sun beside itself now and then. */
export class MakesSun extends Behaviour {
  /** The plant's age when it made the last one. */
  private lastAt: number | undefined = undefined;

  constructor(private readonly spec: MakesSunSpec) {
    super();
  }

  override update(plant: Plant): void {
    const { spec } = this;
    const { world, age } = plant;
    if (age < (this.lastAt === undefined ? spec.first : this.lastAt + spec.every)) return;
    this.lastAt = age;
    plant.acting.start(2 * RECOIL, world);
    const amount = age < spec.growsIn ? spec.youngAmount : spec.amount;
    // To one side, so that it does not hide the plant.
    const from = { x: plant.cx + world.random.pick([-1, 1]) * world.random.float(0.4, 0.6) * plant.w, y: plant.y };
    world.add(new Sun(plant.garden, amount, from, plant.bottom), Layer.SUN);
  }
}
