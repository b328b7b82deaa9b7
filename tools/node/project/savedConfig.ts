// A saved game holds plain values. To change its settings as `--set` does, they are laid over the game's files first.
import { diffConfig, outerList, patchConfig } from '../../../src/config/changes.js';
import { valueAt, type ConfigChange, type ConfigData, type Path } from '../../../src/config/data.js';
import type { ConfigOwner } from '../../../src/config/formats/sources.js';
import { changeLayer } from '../../../src/config/load/assignments.js';
import { levelClass } from '../../../src/config/load/declared.js';
import { emptyPart, type Draft } from '../../../src/config/load/Draft.js';
import type { LoadedConfig } from '../../../src/config/load/LoadedConfig.js';
import { inheritedFrom } from '../../../src/config/load/inherit.js';
import { isCurve, lift } from '../../../src/config/load/Merged.js';
import { isTransformedAt } from '../../../src/config/schema/transforms.js';

const SAVED = 'the saved game';

/**
 * Lays what a saved config changes over a draft of the game's files. Formulas that give the saved values are kept.
 * @returns The last step, which puts back the saved values that no file could give, such as a transform's results.
 */
export function laySaved(draft: Draft, game: ConfigOwner, saved: ConfigData): (loaded: LoadedConfig) => ConfigData {
  const Level = levelClass(game);
  for (const [name, data] of Object.entries(saved.levels)) {
    if (Level && !draft.levels.has(name))
      draft.add({ ...emptyPart(['levels', name], Level.schema, SAVED), merged: lift(Level.schema, data) });
  }
  const canLay = ({ path, value }: ConfigChange): boolean => {
    const found = draft.find(path);
    if (!found || found.trail.some(isCurve)) return false;
    const { schema, path: at, merged } = found.part;
    if (value === undefined) return found.trail.at(-2)?.declared?.def.type === 'record';
    return !isTransformedAt(schema, merged.value, path.slice(at.length));
  };
  const isDerived = ({ path }: ConfigChange): boolean => {
    const trail = draft.find(path)?.trail ?? [];
    const node = trail[trail.length - 1];
    return node.formula !== undefined || inheritedFrom(trail, node) !== undefined;
  };
  const lay = (changes: readonly ConfigChange[]): ConfigData => {
    const trial = draft.copy();
    for (const { path, value = null } of changes) trial.apply(changeLayer({ path, value }, SAVED));
    const { config } = trial.load();
    for (const { path, value = null } of changes) draft.apply(changeLayer({ path, value }, SAVED));
    return config;
  };
  const sourcesLaid = lay(changesTo(saved, draft.finish()).filter((change) => canLay(change) && !isDerived(change)));
  const before = lay(changesTo(saved, sourcesLaid).filter(canLay));
  return ({ config, root }) => {
    const isOverridden = (path: Path): boolean => {
      const layer = root.follow(path).slot.node.origin?.layer;
      return (
        (layer?.overlay && layer.file !== SAVED) || diffConfig(valueAt(before, path), valueAt(config, path)).length > 0
      );
    };
    return patchConfig(
      config,
      diffConfig(before, saved).filter(({ path }) => !isOverridden(path)),
    );
  };
}

/** An overlay cannot take a setting out of a list's item, so a list that needs that is replaced whole. */
function changesTo(saved: ConfigData, from: unknown): ConfigChange[] {
  const changes = diffConfig(from, saved);
  const lists = new Map<string, Path>();
  for (const { path, value } of changes) {
    const list = outerList(saved, path);
    if (list && value === undefined) lists.set(String(list), list);
  }
  return [
    ...changes.filter(({ path }) => !lists.has(String(outerList(saved, path)))),
    ...Array.from(lists.values(), (path) => ({ path, value: valueAt(saved, path) })),
  ];
}
