import type { Button, Menu } from '../../../model/menu/Menu.js';
import type { GameFlow } from '../GameFlow.js';
import { playerCounts } from '../input/layouts.js';
import { capitalised, choice, levelTitle, row, sideDoors } from './items.js';

export function titleMenu(flow: GameFlow): Menu {
  const { campaign, game } = flow;
  const { levels } = campaign;
  const { lastSlot } = campaign.progress.value;
  const best = levels.length < 2 && campaign.result(levels[0])?.best;
  const choose = (choices: { players: number } | { preset: string }): void => {
    flow.changeSettings((settings) => Object.assign(settings, choices));
    flow.show(titleMenu(flow));
  };
  return {
    name: 'title',
    title: game.title,
    text: flow.options.tagline,
    facts: best ? [['Best score', best]] : [],
    items: [
      { label: 'Play', look: 'primary', run: () => (levels[1] ? flow.show(levelsMenu(flow)) : flow.enter(levels[0])) },
      !!lastSlot && {
        label: 'Continue',
        run: () => flow.attend(async () => (await import('../saving.js')).loadSlot(flow, lastSlot)),
      },
      choice('Players', playerCounts(campaign.base), campaign.players, String, (players) => choose({ players })),
      choice('Difficulty', campaign.presetNames, campaign.preset, capitalised, (preset) => choose({ preset })),
      sideDoors(flow, titleMenu),
    ],
  };
}

export function levelsMenu(flow: GameFlow): Menu {
  const { campaign } = flow;
  const unlocked = flow.options.unlocked ?? !!flow.content.connect;
  const next = campaign.levels.find((level) => !campaign.won(level));
  const button = (level: string): Button => ({
    label: level,
    detail: [levelTitle(flow, level), campaign.result(level)?.best?.toLocaleString()].filter(Boolean).join('\n'),
    look: level === next ? 'primary' : campaign.won(level) ? 'done' : undefined,
    run: unlocked || campaign.isOpen(level) ? () => flow.enter(level) : undefined,
  });
  const back = (): void => flow.home();
  return {
    name: 'levels',
    title: 'Choose a level',
    back,
    items: [
      { layout: 'grid', items: campaign.levels.map(button) },
      row(
        { label: 'Back', run: back },
        {
          label: 'Open a level file',
          run: () => flow.attend(async () => (await import('../files.js')).pickFiles(flow)),
        },
      ),
    ],
  };
}
