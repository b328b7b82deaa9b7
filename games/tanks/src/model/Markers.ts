import { centre, ElementObj, type Painter } from 'tickwork';
import { FIELD } from '../config/field.js';
import { Boss } from './Boss.js';
import { SEATS } from './looks/tanks.js';
import { drawBar, INK, RED } from './looks/widgets.js';
import { Player } from './Player.js';

/** What is drawn over the grass: a boss's health, and the ghost of a player's turret, so that they can steer there. */
export class Markers extends ElementObj {
  override showElement(g: Painter): void {
    for (const player of this.world.elements.all(Player)) {
      if (!player.field.tiles.at(centre(player))?.hides) continue;
      const { paint } = SEATS[player.crew.seat];
      const ghost = { rotate: player.barrel, time: 1, alpha: player.hidden ? 0.45 : 0.85 };
      g.spriteAt(`${paint}/turret${player.crew.gun}`, player.cx, player.cy, ghost);
    }
    const boss = this.world.elements.first(Boss);
    if (boss) this.drawBossHealth(g, boss);
  }

  private drawBossHealth(g: Painter, boss: Boss): void {
    const bar = { x: FIELD.w / 2 - 170, y: 30, w: 340, h: 10 };
    const { length } = boss.spec.phases;
    g.screen();
    g.rect({ x: bar.x - 3, y: bar.y - 3, w: bar.w + 6, h: bar.h + 6 }, INK, { radius: 7 });
    drawBar(g, bar, boss.condition, RED);
    for (let n = 1; n < length; n++) g.rect({ ...bar, x: bar.x + (bar.w * n) / length - 1, w: 2 }, INK);
    g.text(boss.spec.title.toUpperCase(), FIELD.w / 2, 15, { size: 17, align: 'center', outline: INK });
  }
}
