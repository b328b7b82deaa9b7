import { ElementObj, Sequence, type Point } from 'tickwork';
import type { SoldierSpec } from '../config/Soldiers.js';
import type { Field } from './Field.js';
import { Hero } from './Hero.js';
import { Soldier } from './Soldier.js';

interface Plan {
  readonly soldier: SoldierSpec;
  readonly count: number;
  readonly every: number;
  readonly side: 'ahead' | 'behind';
}

/** An invisible line. Once a hero crosses it, soldiers run in from one edge of the screen. */
export class Ambush extends ElementObj {
  private sent = 0;
  private readonly sequence = new Sequence();

  constructor(
    { x, y }: Point,
    private readonly plan: Plan,
    private readonly field: Field,
  ) {
    super(x, y);
  }

  override update(): void {
    const { world } = this;
    const { every } = this.plan;
    const steps = [
      { until: 'crossed' },
      // The tick of the crossing counts towards the first wait.
      { wait: every - world.dt },
      { sendSoldier: true, wait: every, repeat: 'forever' },
    ] as const;
    this.sequence.run(steps, this, world);
  }

  crossed(): boolean {
    return this.world.elements.all(Hero).some((hero) => hero.cx >= this.x);
  }

  /** One that finds no ground to run in on does not count. The last ends the ambush. */
  sendSoldier(): void {
    const { world, plan } = this;
    if (Soldier.runIn(world, this.field, plan.soldier, plan.side === 'ahead' ? 1 : -1)) this.sent++;
    if (this.sent >= plan.count) this.die();
  }
}
