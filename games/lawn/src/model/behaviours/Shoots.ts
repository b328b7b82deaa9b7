import { Countdown } from 'tickwork';
import type { ShootsSpec } from '../../config/behaviours.js';
import type { Lane } from '../Lane.js';
import { Layer } from '../Layer.js';
import { Lob } from '../Lob.js';
import { RECOIL } from '../looks/showPlant.js';
import { Shot } from '../Shot.js';
import type { Zombie } from '../Zombie.js';
import type { Plant } from '../Plant.js';
import { Behaviour } from './Behaviour.js';

/** Fires a volley whenever it is loaded and a zombie is in range. */
export class Shoots extends Behaviour {
  private readonly reloading = new Countdown();

  constructor(private readonly spec: ShootsSpec) {
    super();
  }

  override update(plant: Plant): void {
    const { world, garden, cell } = plant;
    if (this.reloading.running(world) || !this.seesZombie(plant)) return;
    this.reloading.start(this.spec.every, world);
    plant.acting.start(RECOIL, world);
    world.emit('fired', { how: this.spec.lobs ? 'lob' : 'shot' });
    for (const lane of garden.lanesAround(cell.row, this.spec.sideRows))
      for (let place = 0; place < this.spec.shots; place++) this.fire(plant, lane, place);
  }

  private seesZombie(plant: Plant): boolean {
    const { sideRows } = this.spec;
    if (sideRows === 0) return this.target(plant, plant.lane) !== undefined;
    return plant.garden.lanesAround(plant.cell.row, sideRows).some((lane) => this.target(plant, lane));
  }

  private target(plant: Plant, lane: Lane): Zombie | undefined {
    return lane.firstBetween(plant.cx, plant.cx + this.spec.range);
  }

  private fire(plant: Plant, lane: Lane, place: number): void {
    if (!this.spec.lobs) plant.world.add(new Shot(this.spec, plant, lane, place), Layer.SHOTS);
    else {
      const target = this.target(plant, lane);
      if (target) plant.world.add(new Lob(this.spec, plant, target, place), Layer.SHOTS);
    }
  }
}
