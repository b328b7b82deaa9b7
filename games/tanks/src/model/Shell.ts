import { centre, ElementObj, polar, sweepTiles, type Box, type Painter, type TileHit } from 'tickwork';
import type { GunSpec } from '../config/gun.js';
import type { TileSpec } from '../config/Tiles.js';
import type { Crew } from './Crew.js';
import { stopsShots, type Field } from './Field.js';
import type { ShellKind, Words } from './words.js';

/** A shell in flight. It starts in the middle of its tank, so it hits even what touches the tank. */
export class Shell extends ElementObj<Words> {
  /** A step of one pixel along its flight. */
  readonly dx: number;
  readonly dy: number;
  /** Pixels still to fly before it is out of the barrel, and seen. */
  private inBarrel: number;
  /** The stretch of wall that it reached in this tick. */
  private impact: Box | undefined = undefined;

  constructor(
    private readonly field: Field,
    readonly gun: GunSpec,
    readonly kind: ShellKind,
    tank: Box,
    private readonly angle: number,
    /** Who scores by it. */
    readonly crew: Crew | undefined,
  ) {
    const { size } = field.rules.shells;
    super(tank.x + (tank.w - size) / 2, tank.y + (tank.h - size) / 2, size, size);
    const step = polar(angle);
    this.dx = step.x;
    this.dy = step.y;
    this.inBarrel = tank.w * 0.7;
  }

  get hostile(): boolean {
    return this.kind === 'enemy' || this.kind === 'boss';
  }

  /** Who fired it, for events. An ordinary enemy's gun is its whole entry in the config, which has its name. */
  get by(): string {
    return 'name' in this.gun ? String(this.gun.name) : this.kind;
  }

  get damage(): number {
    return this.gun.damage * (this.hostile ? this.field.rules.enemies.damage : 1);
  }

  override update(): void {
    const length = this.gun.shellSpeed * this.world.dt;
    const hit = sweepTiles(this.field.tiles, this, this.dx * length, this.dy * length, stopsShots);
    const flown = length * (hit?.time ?? 1);
    this.x += this.dx * flown;
    this.y += this.dy * flown;
    this.inBarrel -= flown;
    if (hit) this.impact = this.blastAt(hit);
  }

  override showElement(g: Painter): void {
    if (this.inBarrel <= 0) g.spriteAt(`shell/${this.kind}`, this.cx, this.cy, { rotate: this.angle });
  }

  /** Ends the flight at a wall or the edge. The stage calls it last, as a tank met on the way comes first. */
  land(): void {
    if (this.impact) {
      this.field.damageWalls(this.impact, this.gun.power);
      this.die();
    } else if (!this.pk(this.field)) this.vanish();
  }

  /** Ends it without harm to anything. */
  vanish(): void {
    this.world.emit('sparked', centre(this));
    this.die();
  }

  /** A strip along the face of the wall, wide enough that one shot opens a gap which a tank can slip into. */
  private blastAt({ normal, cells: [{ column, row }] }: TileHit<TileSpec>): Box {
    const tile = this.field.tiles.boxOf(column, row);
    const width = Math.max(this.w, this.field.rules.shells.blast);
    return normal.x === 0
      ? { ...tile, x: this.cx - width / 2, w: width }
      : { ...tile, y: this.cy - width / 2, h: width };
  }
}
