import { play } from 'tickwork/browser';
import game from './game.js';
import type { Words } from './model/words.js';
import { effects } from './view/effects.js';

play<Words>(game, {
  tagline: 'Keep the slimes out of the meadow.',
  theme: { accent: '#ffd45e', panel: '#24503a' },
  on: effects,
});
