import { Flash, centre, type Point } from 'tickwork';
import { Actor, type Size } from './Actor.js';
import type { Player } from './Player.js';

/** Whatever the heroes' weapons can harm. */
export abstract class Target extends Actor {
  /** Whether a hero who stands beside it draws the knife. */
  readonly soft: boolean = true;
  private readonly flashing = new Flash(0.08);

  constructor(
    feet: Point,
    size: Size,
    public health: number,
  ) {
    super(feet, size);
  }

  hurt(damage: number, by: Player): void {
    if (this.health <= 0) return;
    this.health -= damage;
    this.flashing.start(this.world);
    this.world.emit('hit', { armoured: !this.soft });
    if (this.health > 0) return;
    this.die();
    this.defeated(by);
  }

  /** Runs once its health is gone. */
  protected abstract defeated(by: Player): void;

  /** Counts it as an enemy brought down. */
  protected reward(player: Player, points: number): void {
    player.kills++;
    player.score += points;
    this.world.emit('scored', { ...centre(this), points });
  }

  /** How white to draw it. */
  protected get flash(): number {
    return 0.7 * this.flashing.strength(this.world);
  }
}
