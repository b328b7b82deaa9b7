import { binds } from '../input/layouts.js';
import { MenuKeys, type ShownMenu } from '../input/MenuKeys.js';
import type { Session } from '../session/Session.js';
import type { Shell } from './Shell.js';

/** Where menus in play are shown. */
interface Display {
  readonly shown: ReadonlyMap<number, ShownMenu>;
  /** Is called with the answer of a player at this page. */
  onAnswer: (player: number, answer: string) => void;
  update(session: Session | undefined, pointing: number | undefined): void;
  resume(): void;
}

/** From now on, shows the menus that the stage declares, and makes commands of what the players choose. */
export function followMenus({ game, flow, listener, loop, page, screen }: Shell, display: Display): void {
  new MenuKeys(listener, page, game.actions, display.shown).listen();
  display.onAnswer = (player, answer) => listener.queue.send({ player, action: 'choose' }, answer);
  const pointing = (): number | undefined => {
    const player = listener.device === 'touch' ? 0 : listener.bindings.findIndex((actions) => binds(actions, 'Mouse'));
    return player < 0 ? undefined : player;
  };
  const update = (): void => flow.guard(() => display.update(flow.attempt?.session, pointing()));
  loop.onFrame.add(update);
  screen.onChange.add((name) => name === 'playing' && display.resume());
  update();
}
