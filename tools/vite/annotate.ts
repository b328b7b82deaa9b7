import { basename, dirname, join } from 'node:path';
import MagicString from 'magic-string';
import { Visitor, normalizePath, parseSync, type ESTree, type Plugin } from 'vite';
import { packageRoot } from '../node/packageRoot.js';

/** With the path of a module that defines a game after it, the name of that game's content in the browser. */
export const CONTENT_PREFIX = 'tickwork:content:';

const FRAMEWORK = ['src', 'tools', 'dist'].map((folder) => `${normalizePath(join(packageRoot, folder))}/`);

/** A game's folder, from the module that defines it: `FOLDER/src/game.ts`, or a lone file in FOLDER. */
export function folderOf(file: string): string {
  return basename(dirname(file)) === 'src' ? dirname(dirname(file)) : dirname(file);
}

/** Tells a game what only the build knows: the fields that each class declares, and where the game's files are. */
export function annotate(): Plugin {
  return {
    name: 'tickwork:annotate',
    enforce: 'pre',
    // Set here as well as in tsconfig.json, so that injection works in a file that the latter forgets.
    config: () => ({ oxc: { decorator: { legacy: true, emitDecoratorMetadata: true } } }),
    transform: {
      filter: { id: { include: /\.m?ts$/, exclude: /\/node_modules\// }, code: /\bclass\b|\bdefineGame\b/ },
      handler(code, id) {
        if (FRAMEWORK.some((folder) => id.startsWith(folder)) && !code.includes('savedAs(this')) return null;
        const { program, errors } = parseSync(id, code);
        if (errors.length > 0) return null;
        const text = new MagicString(code);
        const listFields = (node: ESTree.Class): void => {
          if (!node.declare)
            text.appendLeft(node.body.start + 1, `static $fields = ${JSON.stringify(fieldsIn(node))};`);
        };
        const inBrowser = this.environment.config.consumer === 'client';
        let defines = false;
        new Visitor({
          ClassDeclaration: listFields,
          ClassExpression: listFields,
          CallExpression({ callee, arguments: given }) {
            if (callee.type !== 'Identifier' || callee.name !== 'defineGame' || given.length !== 1) return;
            defines = true;
            const home = inBrowser ? '{ content: $content }' : JSON.stringify({ folder: folderOf(id) });
            text.appendLeft(given[0].end, `, ${home}`);
          },
        }).visit(program);
        if (defines && inBrowser) text.prepend(`import $content from ${JSON.stringify(CONTENT_PREFIX + id)};`);
        return { code: text.toString(), map: text.generateMap({ hires: 'boundary' }) };
      },
    },
  };
}

function fieldsIn(node: ESTree.Class): string[] {
  return node.body.body.flatMap((member): string[] => {
    if (member.type === 'PropertyDefinition' && !member.static && !member.declare && !member.computed) {
      if (member.key.type === 'PrivateIdentifier') return [];
      return [member.key.type === 'Identifier' ? member.key.name : String((member.key as ESTree.StringLiteral).value)];
    }
    if (member.type !== 'MethodDefinition' || member.kind !== 'constructor') return [];
    return member.value.params.flatMap((given) => {
      if (given.type !== 'TSParameterProperty') return [];
      const named = given.parameter.type === 'AssignmentPattern' ? given.parameter.left : given.parameter;
      return named.type === 'Identifier' ? [named.name] : [];
    });
  });
}
