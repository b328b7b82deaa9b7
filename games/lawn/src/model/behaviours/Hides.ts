import type { HidesSpec } from '../../config/behaviours.js';
import type { Plant } from '../Plant.js';
import { Behaviour } from './Behaviour.js';

/** Ducks, and does nothing else, while a zombie is near. */
export class Hides extends Behaviour {
  constructor(private readonly spec: HidesSpec) {
    super();
  }

  override update(plant: Plant): 'stop' | void {
    if (!plant.lane.firstBetween(plant.x, plant.cx + this.spec.within)) return;
    plant.resting = true;
    return 'stop';
  }
}
