import type { BlowsSpec } from '../../config/behaviours.js';
import type { Plant } from '../Plant.js';
import { Behaviour } from './Behaviour.js';

/** Waits for a click, then blows every zombie back and is used up. */
export class Blows extends Behaviour {
  private blowing = false;

  constructor(private readonly spec: BlowsSpec) {
    super();
  }

  override update(plant: Plant): void {
    if (this.blowing && !plant.acting.running(plant.world)) plant.die();
  }

  override ready(): boolean {
    return !this.blowing;
  }

  override activate(plant: Plant): void {
    const { distance, speed } = this.spec;
    this.blowing = true;
    plant.acting.start(distance / speed, plant.world);
    plant.world.emit('gust');
    for (const zombie of plant.garden.zombies) zombie.blowBack(distance, speed);
  }
}
