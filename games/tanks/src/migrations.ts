// Fields that the classes have gained, filled in so that older saves load.
import { Sequence, type Countdown } from 'tickwork';

type Saved = Record<string, unknown>;

/** A wave had always begun, so it goes on at the step that sends the rest of it. */
function addSequence(waves: Saved): void {
  const sequence = (waves.sequence = new Sequence(waves.pausing as Countdown));
  sequence.goTo([0, 2]);
}

export const migrations = { Waves: addSequence };
