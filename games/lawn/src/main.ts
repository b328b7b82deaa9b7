import { play } from 'tickwork/browser';
import { Level } from './config/Level.js';
import game from './game.js';
import { Garden } from './model/Garden.js';
import type { Words } from './model/words.js';
import { chooseCards } from './view/chooseCards.js';
import { effects } from './view/effects.js';

play<Words>(game, {
  tagline: 'The neighbours are sleepwalking. Grow something to stop them.',
  help:
    'Click sun to collect it. Click a card, then a cell, to plant. Plants that glow are waiting for a click.\n' +
    'By keys: a number picks a card, the arrows and Enter plant it, and Space collects sun.\n' +
    'A mower saves its row once. Keep the zombies out of the house until none is left.',
  theme: { accent: '#ffcf3f', panel: '#27503a' },
  menuMusic: 'theme',
  music: (session) => {
    const { belt, yard } = session.get(Level);
    return yard === 'night' ? 'night' : belt ? 'rush' : 'theme';
  },
  options: { pauseOnLeave: { label: 'Pause when the pointer leaves the game', default: true } },
  beforeLevel: (host, context) => chooseCards(game, host, context),
  result: (session) => {
    const { tally } = session.get(Garden);
    return [
      ['Zombies stopped', tally.zombiesKilled],
      ['Plants lost', tally.plantsLost],
    ];
  },
  on: effects,
});
