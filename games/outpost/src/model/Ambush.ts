import { ElementObj, Timer } from 'tickwork';
import type { Field } from './Field.js';
import { Hero } from './Hero.js';
import { Soldier } from './Soldier.js';

interface Plan {
  readonly x: number;
  readonly y: number;
  readonly kind: string;
  readonly count: number;
  readonly every: number;
  readonly side: 'ahead' | 'behind';
}

/** An unseen line. Once a hero crosses it, soldiers run in from one edge of the screen. */
export class Ambush extends ElementObj {
  private sprung = false;
  private sent = 0;
  private readonly timer = new Timer();

  constructor(
    private readonly plan: Plan,
    private readonly field: Field,
  ) {
    super(plan.x, plan.y);
  }

  override update(): void {
    const { world, plan } = this;
    this.sprung ||= world.elements.all(Hero).some((hero) => hero.cx >= this.x);
    if (!this.sprung || this.timer.due(plan.every, world) === 0) return;
    if (Soldier.runIn(world, this.field, plan.kind, plan.side === 'ahead' ? 1 : -1)) this.sent++;
    if (this.sent >= plan.count) this.die();
  }
}
