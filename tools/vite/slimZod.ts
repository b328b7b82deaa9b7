import { dirname, join } from 'node:path';
import MagicString from 'magic-string';
import { normalizePath, parseSync, Visitor, type ESTree, type Plugin } from 'vite';
import { packageRoot } from '../node/packageRoot.js';

const SLIM = '?slim';
const OURS = ['src', 'dist'].map((folder) => `${normalizePath(join(packageRoot, folder))}/`);
/** Methods of `z.string()` that zod has deprecated in favour of `z.email()` and the like, which still work. */
const FORMATS =
  'email|url|jwt|emoji|guid|uuid(?:v\\d)?|nanoid|cuid2?|ulid|base64(?:url)?|xid|ksuid|ipv\\d|cidrv\\d|e164|datetime|date|time|duration';
const DROPPED = new RegExp(`^(?:${FORMATS}|toJSONSchema|~standard|(?:safe)?(?:[eE]n|[dD]e)code(?:Async)?)$`);
const USED = new RegExp(`\\bz\\s*\\.string\\(\\)[^;,]*?\\.(${FORMATS})\\(`);

/**
 * Keeps out of a built game the parts of zod that hang on every schema but that no game calls: JSON Schema output,
 * codecs and deprecated string formats. Only the framework's `z` is slimmed; a page's own use of zod is left whole.
 */
export function slimZod(): Plugin {
  return {
    name: 'tickwork:slim-zod',
    enforce: 'pre',
    apply: 'build',
    applyToEnvironment: ({ config }) => config.consumer === 'client',
    resolveId: {
      filter: { id: /^(zod|\.\/schemas\.js)$/ },
      async handler(id, importer = '') {
        if (importer.endsWith(`/external.js${SLIM}`)) return normalizePath(join(dirname(importer), id)) + SLIM;
        if (id !== 'zod' || !OURS.some((folder) => importer.startsWith(folder))) return null;
        const entry = await this.resolve('zod/package.json', importer);
        return entry && normalizePath(join(dirname(entry.id), 'v4/classic/external.js')) + SLIM;
      },
    },
    transform: {
      filter: { code: /\.string\(\)|processJSONSchema/ },
      handler(code, id) {
        if (id.endsWith(`/schemas.js${SLIM}`)) return { code: slimmed(code), map: null, moduleSideEffects: false };
        const format = /from ['"]tickwork['"]/.test(code) ? USED.exec(code)?.[1] : undefined;
        if (format) this.error(`z.string().${format}() is deprecated and left out of built games; see z.${format}()`);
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
    Property(node) {
      if ((!node.method && node.kind === 'init') || !DROPPED.test(source(node.key).replaceAll('"', ''))) return;
      text.remove(node.start, code[node.end] === ',' ? node.end + 1 : node.end);
    },
  }).visit(parseSync('schemas.js', code).program);
  return text.toString();
}
