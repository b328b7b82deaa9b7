import { centre, Countdown, ElementObj, GameElement, tween, type Painter, type Point } from 'tickwork';
import type { BossSpec, EnemySpec } from '../config/Enemies.js';
import { BLOCK } from '../config/field.js';
import { Boss } from './Boss.js';
import { Enemy } from './Enemy.js';
import type { Field } from './Field.js';
import type { Words } from './words.js';

/** The mark that warns where an enemy is about to appear. */
export class Arrival extends ElementObj<Words> {
  private readonly warning = new Countdown();

  constructor(
    private readonly field: Field,
    private readonly spec: EnemySpec | BossSpec,
    { x, y }: Point,
  ) {
    super(x, y, BLOCK, BLOCK);
  }

  override start(): void {
    this.warning.start(this.field.rules.waves.warning, this.world);
    this.world.emit('arriving', centre(this));
  }

  /** Turns into its enemy, once the warning is over. */
  deliver(): void {
    const { world, field, spec } = this;
    if (this.warning.running(world)) return;
    if ('phases' in spec) world.add(new Boss(field, spec, this), GameElement.BOSS);
    else world.add(new Enemy(field, spec, this), GameElement.ENEMY);
    this.die();
  }

  override showElement(g: Painter): void {
    const scale = tween(0, this.spec.size / 36, 3 * this.warning.progress(this.world), 'back');
    g.spriteAt('fx/arrival', this.cx, this.cy, { scale: scale * 1.15, tint: '#e8322a' });
    g.spriteAt('fx/arrival', this.cx, this.cy, { scale: scale * 0.7, tint: '#ffe9b0' });
  }
}
