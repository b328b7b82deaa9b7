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
    'Keep the zombies out of the house. Click sun to collect it; click a card, then a cell, to plant. ' +
    'Plants that glow are waiting for a click, and a mower saves its row once.',
  theme: { accent: '#ffcf3f', panel: '#27503a' },
  menuMusic: 'theme',
  music: (session) => {
    const { belt, yard } = session.get(Level);
    return yard === 'night' ? 'night' : belt ? 'rush' : 'theme';
  },
  options: { pauseOnLeave: { label: 'Pause when the pointer leaves the game', default: true } },
  beforeLevel: chooseCards,
  result: (session) => {
    const { tally } = session.get(Garden);
    return [
      ['Zombies stopped', tally.zombiesKilled],
      ['Plants lost', tally.plantsLost],
    ];
  },
  on: effects,
});
