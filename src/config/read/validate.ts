import { patchConfig } from '../changes.js';
import { entriesOf, isTable, type ConfigChange, type Path } from '../data.js';
import { didYouMean } from '../didYouMean.js';
import type { Problem } from '../Mistake.js';
import { bare, walk, type Marks } from '../schema.js';
import type { z } from '../zod.js';
import { explain, type Finding } from './issues.js';
import { limits } from './limits.js';
import { placeOfOrigin, show, subject, trailOf, type Merged } from './Merged.js';
import { fold, spelling } from './text.js';

/** Text, or a key, that names something outside its own file. */
interface Mention {
  path: Path;
  name: string;
  marks: Marks;
  isKey: boolean;
}

/** The names that text with these marks may take; undefined when they are not known. */
export type Names = (marks: Marks) => readonly string[] | undefined;

/** One file's merged settings, checked against its schema. It is kept for as long as they do not change. */
export class Validated {
  /** With defaults filled in, if all is well. */
  readonly data: unknown;
  readonly problems: Problem[];
  private readonly mentions: Mention[] = [];

  /** @param file Where a problem is shown if nothing at all was set. */
  constructor(
    schema: z.ZodType,
    private readonly merged: Merged,
    private readonly file: string,
  ) {
    const result = schema.safeParse(merged.value);
    this.data = result.success ? canonical(result.data) : merged.value;
    this.problems = explain(result.error?.issues ?? [], schema, merged.value).flatMap((each) => this.place(each));
    walk(schema, this.data, ({ def, marks }, value, path) => {
      const isName = (marks.ref ?? marks.names) !== undefined;
      if (isName && typeof value === 'string') this.mentions.push({ path, name: value, marks, isKey: false });
      const keyMarks = def.type === 'record' ? bare(def.keyType).marks : undefined;
      if (keyMarks?.ref === undefined || !isTable(value)) return;
      for (const name of Object.keys(value))
        this.mentions.push({ path: [...path, name], name, marks: keyMarks, isKey: true });
    });
  }

  /** The data with the letter case of names mended. A name that is not there is added to `problems`. */
  withNames(names: Names, problems: Problem[]): unknown {
    const mends: ConfigChange[] = [];
    for (const { path, name, marks, isKey } of this.mentions) {
      const choices = names(marks);
      const meant = choices ? spelling(name, choices) : name;
      if (meant === name) continue;
      if (meant !== undefined && !isKey) mends.push({ path, value: meant });
      else {
        const hint = problems.length > limits.problems ? '' : suggest(name, choices ?? [], marks);
        const cause = isKey ? `is not in ${marks.ref}${hint}` : `is ${show(name)}${hint}`;
        problems.push(...this.place({ path, cause }, isKey));
      }
    }
    return mends.length > 0 ? patchConfig(this.data, mends) : this.data;
  }

  /** A finding at its place in the file that set it, unless it has been reported already. */
  private place({ path, cause }: Finding, key = false): Problem[] {
    const trail = trailOf(this.merged, path);
    const rest = path.slice(trail.length - 1);
    if (trail.some((node) => node.faulty) || trail.at(-1)?.misspelt?.includes(String(rest[0]))) return [];
    const depth = trail.findLastIndex((node) => node.origin);
    const origin = trail[depth]?.origin;
    if (!origin) return [{ file: this.file, message: `${subject(path)} ${cause}` }];
    return [{ ...placeOfOrigin(origin, key), message: `${subject([...origin.path, ...path.slice(depth)])} ${cause}` }];
  }
}

function suggest(name: string, choices: readonly string[], marks: Marks): string {
  // People write the letter on the key, which is far from its code.
  const code = ['Key', 'Digit', 'Arrow'].map((prefix) => spelling(prefix + fold(name), choices)).find(Boolean);
  return marks.names === 'input' && code ? `; did you mean "${code}"?` : didYouMean(name, choices);
}

/** A copy that survives JSON unchanged and shares nothing with a schema's defaults. */
function canonical(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(canonical);
  if (!isTable(value)) return value === 0 ? 0 : value;
  return Object.fromEntries(
    entriesOf(value).flatMap(([key, item]) => (item === undefined ? [] : [[key, canonical(item)]])),
  );
}
