import { dirname, join } from 'node:path';
import MagicString from 'magic-string';
import { normalizePath, parseSync, Visitor, type ESTree, type Plugin } from 'vite';
import { isOurs } from './slimScript.js';

const SLIM = '?slim';
/** Methods of `z.string()` that zod has deprecated in favour of `z.email()` and the like, which still work. */
const FORMATS =
  'email|url|jwt|emoji|guid|uuid(?:v\\d)?|nanoid|cuid2?|ulid|base64(?:url)?|xid|ksuid|ipv\\d|cidrv\\d|e164|datetime|date|time|duration';
/** Rare methods, each of which brings a class of its own, and what does the same for those who want it. */
const INSTEAD: Record<string, string> = {
  and: 'z.intersection() or .extend()',
  exactOptional: 'z.exactOptional()',
  nonoptional: 'z.nonoptional()',
  required: 'z.nonoptional() on each field',
  lowercase: '.check(z.lowercase())',
  uppercase: '.check(z.uppercase())',
};
const RARE = Object.keys(INSTEAD).join('|');
const JSON_SCHEMA = 'toJSONSchema|~standard|format|isInt|m(?:in|ax)(?:Value|Length|Date)';
const DROPPED = new RegExp(
  `^(?:${FORMATS}|${RARE}|${JSON_SCHEMA}|(?:safe)?(?:[eE]n|[dD]e)code|\\w+Async|spa|validate)$`,
);
const USED = new RegExp(`\\bz\\s*\\.string\\(\\)[^;,]*?\\.(${FORMATS})\\(|\\bz\\s*\\.[^;]*?\\)\\s*\\.(${RARE})\\(`);
/**
 * Zod's calls that a built game can do without: its guard against cycles, an error's deprecated methods, its wording
 * of errors (config has its own) and its compiler. They are named as in the version of zod that package.json pins.
 */
const CALLS: Record<string, string> = {
  _ensureDefaultMemoizer: 'void 0',
  _lazyMethod: 'void 0',
  'core.config': 'void 0',
  'core.$ZodObjectJIT.init': 'core.$ZodObject.init(inst, def)',
};

/**
 * Keeps out of a built game the parts of zod that hang on every schema but that no game calls: JSON Schema output,
 * codecs, asynchronous parsing and rare methods. Only the framework's `z` is slimmed; a page's own zod is left whole.
 */
export function slimZod(): Plugin {
  return {
    name: 'tickwork:slim-zod',
    enforce: 'pre',
    apply: 'build',
    applyToEnvironment: ({ config }) => config.consumer === 'client',
    resolveId: {
      filter: { id: /^(zod|\.\/(schemas|parse|errors)\.js)$/ },
      async handler(id, importer = '') {
        if (importer.endsWith(SLIM)) return normalizePath(join(dirname(importer), id)) + SLIM;
        if (id !== 'zod' || !isOurs(importer)) return null;
        const entry = await this.resolve('zod/package.json', importer);
        return entry && normalizePath(join(dirname(entry.id), 'v4/classic/external.js')) + SLIM;
      },
    },
    transform: {
      filter: { code: /from ['"]tickwork['"]|processJSONSchema|_lazyMethod/ },
      handler(code, id) {
        if (id.endsWith(SLIM)) return { code: slimmed(code), map: null, moduleSideEffects: false };
        const [, format, rare] = (/from ['"]tickwork['"]/.test(code) && USED.exec(code)) || [];
        if (format) this.error(`z.string().${format}() is deprecated and left out of built games; see z.${format}()`);
        if (rare) this.error(`zod's .${rare}() is left out of built games; use ${INSTEAD[rare]}`);
        return null;
      },
    },
  };
}

function slimmed(code: string): string {
  const text = new MagicString(code);
  const source = (node: ESTree.Span): string => code.slice(node.start, node.end);
  new Visitor({
    AssignmentExpression(node) {
      if (source(node.left).endsWith('.processJSONSchema')) text.overwrite(node.start, node.end, '0');
    },
    CallExpression(node) {
      if (Object.hasOwn(CALLS, source(node.callee))) text.overwrite(node.start, node.end, CALLS[source(node.callee)]);
    },
    Property(node) {
      if (!node.value.type.endsWith('FunctionExpression') || !DROPPED.test(source(node.key).replaceAll('"', '')))
        return;
      text.remove(node.start, code[node.end] === ',' ? node.end + 1 : node.end);
    },
  }).visit(parseSync('schemas.js', code).program);
  return text.toString();
}
