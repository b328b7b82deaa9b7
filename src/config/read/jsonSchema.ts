import { entriesOf, isTable, type ConfigData } from '../data.js';
import type { Marks } from '../schema.js';
import type { ConfigOwner } from '../sources.js';
import { namesIn } from '../validateSetup.js';
import { z } from '../zod.js';
import { fileClasses, levelClass } from './Draft.js';
import { inputNames } from './inputs.js';

type Json = Record<string, unknown>;

/**
 * JSON Schemas for an editor, by name: one for each config file, `level`, and `preset` for overlays.
 * With a config and sprite names, the editor also completes the names of kinds and sprites.
 */
export function jsonSchemas(game: ConfigOwner, config?: ConfigData, sprites?: readonly string[]): Record<string, Json> {
  const namesFor = ({ ref, names }: Marks): readonly string[] | undefined =>
    ref !== undefined ? namesIn(config, ref) : names === 'input' ? inputNames() : names && sprites;
  const convert = (schema: z.ZodType): Json => {
    const json = z.toJSONSchema(schema, { io: 'input', target: 'draft-7', unrepresentable: 'any' });
    return rewrite(json, (node) => forEditors(node, namesFor(node)));
  };
  const files = fileClasses(game).map(({ stem, schema }): [string, Json] => [stem, convert(schema)]);
  const Level = levelClass(game);
  const level = Level && convert(Level.schema);
  const parts = files.map(([stem, json]) => [stem, partial(json, stem)]);
  if (level) {
    const levels = {
      type: 'object',
      description: 'Levels by name',
      additionalProperties: { $ref: '#/properties/level' },
    };
    parts.push(['level', { ...partial(level, 'level'), description: 'Changes to every level' }], ['levels', levels]);
  }
  const preset = { $schema: DRAFT, type: 'object', properties: Object.fromEntries(parts), additionalProperties: false };
  const all: [string, Json][] = [...files, ...(level ? [['level', level] as [string, Json]] : []), ['preset', preset]];
  // A JSON file links to its schema with this key.
  const linkable = (json: Json): Json => ({
    ...json,
    properties: { $schema: { type: 'string' }, ...(json.properties as Json) },
  });
  return Object.fromEntries(all.map(([name, json]) => [name, linkable(json)]));
}

const DRAFT = 'http://json-schema.org/draft-07/schema#';

/** Changes each schema within a schema, inner ones first. */
function rewrite(node: Json, change: (node: Json) => Json): Json {
  const inner = (value: unknown): unknown =>
    isTable(value) ? rewrite(value, change) : Array.isArray(value) ? value.map(inner) : value;
  const entries = Object.entries(node).map(([key, value]) => {
    if (key === 'default') return [key, value];
    if (key !== 'properties' && key !== 'definitions') return [key, inner(value)];
    return [key, Object.fromEntries(entriesOf(value).map(([name, each]) => [name, inner(each)]))];
  });
  return change(Object.fromEntries(entries) as Json);
}

function forEditors(node: Json, names: readonly string[] | undefined): Json {
  const { unit, ref: _ref, names: sort, kinds: _kinds, terrain: _terrain, ...json } = node as Json & Marks;
  if (json.type === 'object') json.additionalProperties ??= false;
  for (const end of ['minimum', 'maximum'])
    if (Math.abs(Number(json[end])) === Number.MAX_SAFE_INTEGER) delete json[end];
  // Editors show the description but not the range, so it says both.
  const low = (json.minimum ?? json.exclusiveMinimum) as number | undefined;
  const high = (json.maximum ?? json.exclusiveMaximum) as number | undefined;
  const range =
    low === undefined
      ? high === undefined
        ? ''
        : `up to ${high}`
      : high === undefined
        ? `${low} or more`
        : `${low} to ${high}`;
  const facts = [unit, range].filter(Boolean).join(', ');
  if (facts) json.description = json.description ? `${json.description} (${facts})` : facts;
  // Names of kinds and sprites are offered but not demanded: one may have been added since this was written.
  if (names?.length) json[sort === 'input' ? 'enum' : 'examples'] = names;
  return json;
}

/** The schema of an overlay, which may leave anything out, to stand under a key of the preset's schema. */
function partial(json: Json, key: string): Json {
  return rewrite(json, ({ required: _required, $schema: _schema, oneOf, ...node }) => ({
    ...node,
    ...(oneOf !== undefined && { anyOf: oneOf }),
    ...(typeof node.$ref === 'string' && { $ref: node.$ref.replace('#', `#/properties/${key}`) }),
    // Single items of a list can be changed by position.
    ...(node.type === 'array' && { type: ['array', 'object'], additionalProperties: node.items }),
  }));
}
