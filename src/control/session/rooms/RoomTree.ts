import { child, type ConfigChange, type ConfigData } from '../../../config/data.js';
import { setFields } from '../../../config/load/buildTree.js';
import { ConfigTree } from '../../../config/load/ConfigTree.js';
import type { ConfigClass } from '../../../config/schema/declarations.js';
import { z } from '../../../config/schema/zod.js';
import { Mistake } from '../../../config/Mistake.js';
import type { Game } from '../defineGame.js';
import { levelsOf } from '../levels.js';

type Levels = ConfigClass<Record<string, object>>;

/** By the class of a game's levels. Sessions share it, since what is built from a schema is cached by that schema. */
const levelTables = /* @__PURE__ */ new WeakMap<ConfigClass, Levels>();

/**
 * The config of a session that has rooms. Each room's objects have a lasting path, `levels.NAME`, so a remembered room
 * or a carried element can hold them. The level that a game injects is one object, which shows the present room's.
 */
export class RoomTree extends ConfigTree {
  private readonly Level: ConfigClass;
  private readonly Levels: Levels;
  private shown: { name: string; data: unknown } | undefined;

  constructor(
    { id, level: Level, declarations }: Game,
    config: ConfigData,
    private readonly level: string,
    setup: unknown,
  ) {
    if (!Level) throw new Mistake(`The game "${id}" has Rooms, so it needs levels: see levelFile`);
    const Levels = levelTables.get(Level) ?? tableOf(Level);
    levelTables.set(Level, Levels);
    super([Levels, ...declarations], { ...config, levels: levelsOf(config, level), setup });
    this.Level = Level;
    this.Levels = Levels;
    this.show(level);
  }

  get levels(): Record<string, object> {
    return this.get(this.Levels);
  }

  show(name: string): void {
    const { shown, data } = this;
    if (shown?.name === name && shown.data === data) return;
    setFields(this.get(this.Level), Object.entries(child(this.levels, name) ?? {}));
    this.shown = { name, data };
  }

  /** A room may be added but not removed, since the players may be in it. Changes to other levels are ignored. */
  override patch(changes: readonly ConfigChange[]): void {
    const { levels } = this.data as ConfigData;
    const applies = ({ path: [stem, name, key], value }: ConfigChange): boolean => {
      if (stem !== 'levels') return true;
      if (key !== undefined) return Object.hasOwn(levels, name);
      return value !== undefined && Object.hasOwn(levelsOf({ levels: { ...levels, [name]: value } }, this.level), name);
    };
    super.patch(changes.filter(applies));
    if (this.shown) this.show(this.shown.name);
  }
}

function tableOf(Level: ConfigClass): Levels {
  return class {
    static readonly stem = 'levels';
    static readonly schema = z.record(z.string(), Level.schema);
  } as never;
}
