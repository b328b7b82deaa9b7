import { diffConfig, patchConfig } from '../../config/changes.js';
import { entriesOf, child, type ConfigData } from '../../config/data.js';
import { checkStoredSetup } from '../../config/load/checkConfig.js';
import { Mistake } from '../../config/Mistake.js';
import { z } from '../../config/schema/zod.js';
import { GameFault } from '../../model/GameFault.js';
import type { Game } from '../session/defineGame.js';
import { CHECKSUM_DIGITS, type Recording } from '../saves/formats.js';
import { PACKED_DIGITS, packedSchema, unpackLog } from '../saves/packedLog.js';
import { Playback } from './Playback.js';
import { tickChecksum } from './tickChecksum.js';
import { restoreUnder } from '../session/restore.js';
import { Session } from '../session/Session.js';
import * as stored from '../saves/storedFiles.js';

const FORMAT = 'tickwork-recording';

const actions = z.array(z.string()).optional();
const point = z.object({ x: z.number(), y: z.number() });
const command = z.object({
  held: actions,
  pressed: actions,
  sticks: z.record(z.string(), point).optional(),
  triggers: z.record(z.string(), z.number()).optional(),
  wheels: z.record(z.string(), z.number()).optional(),
  pointer: point.optional(),
  pointerStill: z.boolean().optional(),
  data: z.record(z.string(), z.unknown()).optional(),
});
const change = z.object({ path: stored.pathSchema, value: z.unknown().optional() });
const recordingSchema = z.object({
  ...stored.inputsShape,
  ticks: stored.tickSchema,
  start: z.object(stored.stateShape).optional(),
  patches: byTick(z.array(change)),
  hashes: byTick(z.string()),
  codecs: z.record(z.string(), z.int()).optional(),
  layers: z.array(z.string()).optional(),
});

/** As format 1 has them, and a recording that has not been written to a file. */
const plainLogSchema = z.object({
  commands: byTick(z.array(command.nullable().transform((given) => given ?? {}))),
  pulses: z.string(),
});

function byTick<T>(value: z.ZodType<T>): z.ZodType<[number, T][]> {
  return z.array(z.tuple([stored.tickSchema, value]));
}

type Log = Pick<Recording, 'ticks' | 'commands' | 'patches' | 'pulses' | 'hashes'> & {
  /** How many of each tick's checksum `pulses` has. */
  readonly digits: number;
};

/**
 * Opens a recording, which is given as its data or as JSON text. It plays under the config that it holds.
 * @param files The game's config as its files have it today, for settings that the recording is too old to know.
 */
export function openRecording(game: Game, file: unknown, files?: ConfigData): Replay {
  const data = stored.identify(game, FORMAT, file);
  return stored.unlessDamaged(FORMAT, () => {
    const recording = stored.checked(FORMAT, recordingSchema, data);
    const log = logOf(data);
    let recorded = recording.config;
    let config = stored.usableConfig(game, recorded, files);
    const { start } = recording;
    const newSettings = new Set(newKeys(recorded, config));
    const profile = game.profile?.open(game, recording.profile, config);
    const session = start
      ? restoreUnder(game, { ...recording, ...start }, config)
      : new Session(
          game,
          { ...recording, config, profile, setup: checkStoredSetup(game, recording.setup, config) },
          false,
        );
    session.world.format1Rules = recording.version === 1;
    session.elements.useFormerOrder(recording.layers);
    if (!start) session.start();
    // A tick that threw has no checksum, so there may be one fewer.
    const unchecked = recording.ticks - session.tick - log.pulses.length / log.digits;
    if (unchecked !== 0 && unchecked !== 1) throw stored.damaged(FORMAT, 'its ticks and its pulses do not agree');
    const patches = recording.patches.map(([tick, changes]) => {
      const before = config;
      recorded = patchConfig(recorded, changes);
      config = stored.usableConfig(game, recorded, files);
      return [tick, diffConfig(before, config)] as const;
    });
    // With other layers, or a profile whose schema has other fields, the same play has other hashes.
    const sameForm = !hadFormerLayer(game, recording.layers) && diffConfig(recording.profile, profile).length === 0;
    const hashes = sameForm && hashesStillHold(game, recording.codecs) ? recording.hashes : [];
    return new Replay(session, { ...recording, ...log, patches, hashes }, newSettings);
  });
}

function logOf(data: Record<string, unknown>): Pick<Log, 'commands' | 'pulses' | 'digits'> {
  if (data.packed === undefined) return { ...stored.checked(FORMAT, plainLogSchema, data), digits: CHECKSUM_DIGITS };
  const { packed } = stored.checked(FORMAT, z.object({ packed: packedSchema }), data);
  try {
    return { ...unpackLog(packed), digits: PACKED_DIGITS };
  } catch (error) {
    throw stored.damaged(FORMAT, (error as Error).message);
  }
}

/** Format 1, which listed no codecs, hashed another way. Such a recording is checked by each tick's checksum alone. */
function hashesStillHold({ registry }: Game, recorded: Recording['codecs'] | undefined): boolean {
  return !!recorded && Object.entries(registry.versions).every(([name, now]) => (child(recorded, name) ?? now) === now);
}

/** A recording that lists no layers counts as older than any change to them. */
function hadFormerLayer({ layers, formerLayers }: Game, recorded: readonly string[] | undefined): boolean {
  if (!recorded) return Object.keys(formerLayers).length > 0;
  return recorded.some((name) => !Object.values(layers).includes(name));
}

/** The keys, at any depth, that today's config has and the recorded one lacks. */
function newKeys(recorded: unknown, today: unknown): string[] {
  if (recorded === today) return [];
  return entriesOf(today).flatMap(([key, value]) =>
    child(recorded, key) === undefined ? String(key) : newKeys(child(recorded, key), value),
  );
}

/** Plays a recording again, and checks each tick against it. */
export class Replay {
  private readonly playback: Playback;
  private readonly hashes: ReadonlyMap<number, string>;
  private readonly firstTick: number;
  private lastProven: number;

  constructor(
    readonly session: Session,
    private readonly log: Log,
    private readonly newSettings: ReadonlySet<string>,
  ) {
    this.playback = new Playback(session, log);
    this.hashes = new Map(log.hashes);
    this.firstTick = this.lastProven = session.tick;
  }

  /** The recording's last tick. */
  get ticks(): number {
    return this.log.ticks;
  }

  get done(): boolean {
    return this.session.tick >= this.ticks;
  }

  /** Plays one tick. Where play departs from the recording, it throws a Mistake that names the tick. */
  step(): void {
    const { session } = this;
    if (this.done) return;
    const tick = session.tick + 1;
    const departs = (cause: string): Mistake =>
      new Mistake(`play departs from the recording at tick ${tick}: ${cause}`);
    try {
      this.playback.step();
    } catch (error) {
      throw error instanceof GameFault ? error : departs((error as Error).message);
    }
    if (session.tick < tick) throw departs(`the level is already ${session.outcome}`);
    const { pulses, digits } = this.log;
    const from = (tick - this.firstTick - 1) * digits;
    const expected = pulses.slice(from, from + digits);
    if (expected && !tickChecksum(session).startsWith(expected))
      throw departs('places, random numbers or events differ');
    const hash = this.hashes.get(tick);
    if (hash === undefined) return;
    // A copy of a table of settings holds the new ones too, which is no difference in play.
    if (hash !== session.stateHash() && hash !== session.stateHash(this.newSettings))
      throw departs(`a field differs, and all were alike at tick ${this.lastProven}`);
    this.lastProven = tick;
  }
}
