import { ElementObj, blink, drawBar, tween, type Painter, type TextStyle } from 'tickwork';
import type { Level } from '../config/Level.js';
import { Boss } from './Boss.js';
import type { Field } from './Field.js';
import type { Player } from './Player.js';
import type { Squad } from './Squad.js';

const INK = '#1c1830';
const GOLD = '#ffd43b';
const RED = '#ff5546';
const LABEL: TextStyle = { size: 15, outline: INK };

/** Each player's panel, the clock, the boss's health and the opening banner. */
export class Hud extends ElementObj {
  constructor(
    private readonly squad: Squad,
    private readonly field: Field,
    private readonly level: Level,
  ) {
    super();
  }

  override showElement(g: Painter): void {
    g.screen();
    // The second panel keeps clear of the page's pause button.
    for (const player of this.squad.players) this.showPanel(g, player, player.index === 0 ? 8 : this.world.width - 272);
    this.showClock(g, this.world.width / 2);
    const boss = this.world.elements.first(Boss);
    if (boss) this.showBoss(g, boss);
    if (this.world.time < 3) this.showBanner(g, this.world.width / 2);
  }

  private showPanel(g: Painter, player: Player, x: number): void {
    const hero = this.squad.heroOf(player);
    const lives = this.squad.livesOf(player);
    g.spriteAt('hud/panel', x, 6);
    g.spriteAt(`hud/face-${player.look}`, x + 26, 32, { tint: lives > 0 ? '#fff' : '#777' });
    g.text(`×${lives}`, x + 30, 50, LABEL);
    const { hearts } = this.field.hero;
    for (let heart = 0; heart < hearts; heart++) {
      const sprite = heart < (hero?.hearts ?? 0) ? 'hud/heart' : 'hud/heart-lost';
      g.spriteAt(sprite, x + 62 + heart * Math.min(20, 60 / hearts), 22, { scale: 0.85 });
    }
    g.text(String(player.score).padStart(6, '0'), x + 180, 22, { ...LABEL, colour: GOLD, align: 'right' });
    if (!hero) return;
    const { weapon, special, ammo, grenades } = hero.arsenal;
    g.spriteAt(weapon.sprite, x + 60, 44, { scale: Math.min(1, 30 / weapon.length) });
    g.text(special ? String(ammo) : '∞', x + 99, 46, LABEL);
    g.spriteAt('shot/grenade', x + 144, 45);
    g.text(String(grenades), x + 155, 46, LABEL);
  }

  private showClock(g: Painter, x: number): void {
    const seconds = Math.ceil(this.squad.timeLeft);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    g.rect({ x: x - 46, y: 8, w: 92, h: 30 }, INK, { radius: 15, alpha: 0.72 });
    g.spriteAt('hud/clock', x - 27, 24, { scale: 0.9 });
    g.text(time, x - 10, 24, { size: 20, colour: seconds <= this.field.rules.hurryTime ? RED : '#fff' });
  }

  private showBoss(g: Painter, boss: Boss): void {
    const { width, height } = this.world;
    const bar = { x: width / 2 - 173, y: height - 33, w: 346, h: 18 };
    const notches = boss.spec.phases.slice(1).map(({ from }) => from);
    drawBar(g, bar, boss.health / boss.fullHealth, RED, { track: INK, border: 3, notches });
    g.spriteAt('hud/skull', bar.x - 7, bar.y + 9);
    if (boss.entering && blink(g.time, 0.5, 2 / 3)) {
      g.text('WARNING', width / 2, 130, { size: 50, colour: RED, align: 'center', outline: INK });
    }
    g.text(boss.spec.title, width / 2, bar.y - 11, { ...LABEL, size: 17, align: 'center' });
  }

  private showBanner(g: Painter, middle: number): void {
    const { time } = this.world;
    const x = middle + tween(-600, 0, time / 0.5, 'back') + tween(0, 700, (time - 2.5) / 0.5, 'in');
    g.text(this.level.title ?? '', x, 140, { size: 46, colour: GOLD, align: 'center', outline: INK });
    g.text('Free the engineers. Wreck the machine.', x, 180, { ...LABEL, size: 18, align: 'center' });
  }
}
