import { Countdown, type Cell } from 'tickwork';
import type { CannonSpec } from '../../config/behaviours.js';
import { Layer } from '../Layer.js';
import { RECOIL } from '../looks/showPlant.js';
import { Shell } from '../Shell.js';
import type { Plant } from '../Plant.js';
import { Behaviour } from './Behaviour.js';

/** Fires only where the player aims it. */
export class Cannon extends Behaviour {
  private readonly reloading = new Countdown();

  constructor(private readonly spec: CannonSpec) {
    super();
  }

  override update(plant: Plant): void {
    if (!this.ready(plant)) plant.resting = true;
  }

  override ready(plant: Plant): boolean {
    return !this.reloading.running(plant.world);
  }

  override get aimed(): boolean {
    return true;
  }

  override activate(plant: Plant, target: Cell): void {
    const { world } = plant;
    this.reloading.start(this.spec.reloads, world);
    plant.acting.start(2 * RECOIL, world);
    world.emit('fired', { how: 'cannon' });
    world.add(new Shell(this.spec, plant, target), Layer.SHOTS);
  }
}
