import { Bot, type Command, type World } from 'tickwork';
import { Hero } from '../model/Hero.js';
import { Rock } from '../model/Rock.js';
import { Slime } from '../model/Slime.js';
import type { Words } from '../model/words.js';

/** Lines up with the foremost slime that no rock hides, and keeps firing. */
export class Expert extends Bot<Words> {
  command({ elements }: World<Words>): Command<Words> {
    const hero = elements.first(Hero);
    if (!hero) return {};
    const [target] = elements
      .all(Slime)
      .filter((slime) => slime.x > hero.right)
      .filter((slime) => elements.along(Rock, { x: hero.x, y: slime.cy }, { x: slime.x, y: slime.cy }).length === 0)
      .sort((a, b) => a.x - b.x);
    const gap = target ? target.cy - hero.cy : 0;
    return { held: Math.abs(gap) < 10 ? ['fire'] : ['fire', gap < 0 ? 'up' : 'down'] };
  }
}
