import { count, setupShape } from 'tickwork';

/** What is chosen before a level starts. */
export class Setup extends setupShape({ players: count().min(1).max(2).default(1).describe('Heroes in the field') }) {}
