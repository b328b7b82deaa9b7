import { ElementObj, type Painter } from 'tickwork';
import { MOST_GUNS, PANEL } from '../config/field.js';
import type { Base } from './Base.js';
import { Boss } from './Boss.js';
import type { Crew } from './Crew.js';
import { SEATS, spritesOf } from './looks/tanks.js';
import { drawCard, drawGauge, GOLD, healthColour, PALE, RED, SLATE } from './looks/widgets.js';
import { Player } from './Player.js';

/** What the panel shows of the waves. */
export interface Progress {
  readonly number: number;
  readonly total: number;
  /** Enemies of this wave that are not yet destroyed. */
  readonly left: number;
}

const CARD = { x: PANEL.x + 16, w: 136 };
const LEFT = CARD.x + 10;
const RIGHT = CARD.x + CARD.w - 10;
const MIDDLE = CARD.x + CARD.w / 2;
const ICONS_A_ROW = 6;
const MOST_ICONS = 12;

/** The strip beside the field: score, wave, base and players. */
export class Panel extends ElementObj {
  constructor(
    private readonly progress: Progress,
    private readonly base: Base,
    private readonly crews: readonly Crew[],
  ) {
    super(PANEL.x, PANEL.y, PANEL.w, PANEL.h);
  }

  override showElement(g: Painter): void {
    g.screen();
    g.sprite('hud/panel', this);
    this.drawScore(g, 78);
    this.drawWave(g, 146);
    this.drawBase(g, 250);
    for (const crew of this.crews) this.drawCrew(g, crew, 318 + crew.seat * 138);
  }

  private drawScore(g: Painter, y: number): void {
    drawCard(g, { ...CARD, y, h: 60 });
    g.text('SCORE', MIDDLE, y + 15, { size: 13, colour: PALE, align: 'center' });
    const score = this.crews.reduce((sum, crew) => sum + crew.score, 0);
    g.text(String(score), MIDDLE, y + 40, { size: 28, colour: GOLD, align: 'center' });
  }

  private drawWave(g: Painter, y: number): void {
    const { number, total, left } = this.progress;
    drawCard(g, { ...CARD, y, h: 96 });
    g.text('WAVE', LEFT, y + 18, { size: 13, colour: PALE });
    g.text(`${number} / ${total}`, RIGHT, y + 18, { size: 18, align: 'right' });
    const boss = this.world.elements.first(Boss);
    if (boss) return this.drawBoss(g, boss, y + 48);
    for (let n = 0; n < MOST_ICONS; n++) {
      const [x, row] = [LEFT + 8 + (n % ICONS_A_ROW) * 20, Math.floor(n / ICONS_A_ROW)];
      if (n === MOST_ICONS - 1 && left > MOST_ICONS) g.text(`+${left - n}`, x, y + 72, { size: 13, align: 'center' });
      else g.spriteAt('hud/tank', x, y + 47 + row * 25, { tint: n < left ? RED : SLATE, flipY: true });
    }
  }

  /** A boss's health, with a notch between each phase and the next. */
  private drawBoss(g: Painter, boss: Boss, y: number): void {
    const bar = { x: LEFT, y: y + 17, w: RIGHT - LEFT, h: 16 };
    const notches = boss.spec.phases.map((_, n, { length }) => n / length).slice(1);
    g.text(boss.spec.title, MIDDLE, y, { size: 17, colour: RED, align: 'center' });
    drawGauge(g, bar, boss.condition, RED, notches);
  }

  private drawBase(g: Painter, y: number): void {
    const { base } = this;
    const fortified = Math.ceil(base.fortification.left(this.world));
    drawCard(g, { ...CARD, y, h: 60 });
    g.spriteAt(base.fallen ? 'base/ruin' : 'base/standing', LEFT + 16, y + 30, { scale: 0.85, flash: base.flash });
    g.text('BASE', LEFT + 42, y + 20, { size: 13, colour: PALE });
    if (fortified > 0) g.text(`${fortified}s`, RIGHT, y + 20, { size: 14, colour: '#c3a4ff', align: 'right' });
    drawGauge(g, { x: LEFT + 42, y: y + 33, w: 74, h: 11 }, base.condition, healthColour(base.condition));
  }

  private drawCrew(g: Painter, crew: Crew, y: number): void {
    const { colour } = SEATS[crew.seat];
    const { hull, turret } = spritesOf(crew);
    const condition = this.world.elements.all(Player).find((player) => player.crew === crew)?.condition ?? 0;
    const charge = crew.superReloading.progress(this.world);
    const portrait = { rotate: -Math.PI / 2, scale: 0.8, alpha: crew.lives > 0 ? 1 : 0.3 };
    drawCard(g, { ...CARD, y, h: 130 });
    g.spriteAt(hull, LEFT + 16, y + 30, { ...portrait, frame: 0 });
    g.spriteAt(turret, LEFT + 16, y + 30, { ...portrait, time: 1 });
    g.text(`PLAYER ${crew.seat + 1}`, LEFT + 42, y + 18, { size: 14, colour });
    g.spriteAt('hud/tank', LEFT + 50, y + 38, { tint: colour });
    g.text(`× ${crew.lives}`, LEFT + 64, y + 39, { size: 18 });
    drawGauge(g, { x: LEFT, y: y + 58, w: 116, h: 12 }, condition, healthColour(condition));
    g.text('GUN', LEFT, y + 88, { size: 13, colour: PALE });
    for (let n = 0; n < MOST_GUNS; n++)
      g.spriteAt('hud/star', LEFT + 55 + n * 18, y + 87, { tint: n < crew.gun ? GOLD : SLATE });
    g.text('SUPER', LEFT, y + 112, { size: 13, colour: charge === 1 ? '#7be9ff' : PALE });
    drawGauge(g, { x: LEFT + 48, y: y + 106, w: 68, h: 10 }, charge, charge === 1 ? '#35d6ff' : '#5a6fa8');
  }
}
