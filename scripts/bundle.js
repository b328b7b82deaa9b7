// Compiles src/ and tools/ into dist/, one file for one, so that a game's build can leave out what it does not use.
import { readdirSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { build, runnerImport } from 'vite';

export async function bundle(root) {
  const { annotate } = (await runnerImport(join(root, 'tools/vite/annotate.ts'), { logLevel: 'error' })).module;
  const sources = ['src', 'tools'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true })
      .filter((name) => /(?<!\.d)\.[tj]s$/.test(name))
      .map((name) => join(root, folder, name)),
  );
  const common = { root, configFile: false, logLevel: 'error', publicDir: false };
  await build({
    ...common,
    plugins: [annotate()],
    // Whoever builds the game decides these.
    define: { 'import.meta.hot': 'import.meta.hot' },
    build: {
      ssr: true,
      target: 'es2022',
      rolldownOptions: {
        input: sources,
        external: (id) =>
          !id.startsWith('.') && !id.startsWith('\0') && !isAbsolute(id) && !id.startsWith('@oxc-project'),
        optimization: { inlineConst: true },
        output: { preserveModules: true, preserveModulesRoot: root, entryFileNames: '[name].js' },
      },
    },
  });
  // The exact maths comes in 168 small packages. It ships as one file, with their licences beside it.
  await build({
    ...common,
    ssr: { noExternal: true },
    build: {
      ssr: join(root, 'src/model/exact.ts'),
      outDir: 'dist/src/model',
      emptyOutDir: false,
      license: { fileName: 'exact.licenses.md' },
    },
  });
}
