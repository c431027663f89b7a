import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { crx, type ManifestV3Export } from '@crxjs/vite-plugin';
import { zipSync } from 'fflate';
import { defineConfig, mergeConfig, type Plugin, type ViteUserConfig } from 'vitest/config';
import { PATIENCE } from './test/support/patience.ts';
import manifest from './manifest.json' with { type: 'json' };
import packageJson from './package.json' with { type: 'json' };
import tsconfig from './tsconfig.json' with { type: 'json' };

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The package's entries, by the name that a game imports. */
const entries = Object.entries(tsconfig.compilerOptions.paths).map(([name, [source]]) => ({
  name,
  source: fromRoot(source),
}));

/**
 * A game's minifier moves a function that is called once into its caller, where each call then makes
 * a closure. So each goes through `Object`, which hands it back, and is hoisted as it was before.
 */
const hideFunctions = (): Plugin => ({
  name: 'hide-functions',
  generateBundle(_options, bundle) {
    for (const chunk of Object.values(bundle)) {
      if (chunk.type !== 'chunk') continue;
      const { code } = chunk;
      let hoisted = '';
      let rest = '';
      let done = 0;
      for (const node of this.parse(code).body) {
        if (node.type === 'FunctionDeclaration') {
          const comments = code.slice(done, node.start);
          const hidden = `/* @__PURE__ */ Object(${code.slice(node.start, node.end)})`;
          hoisted += `${comments}var ${node.id!.name} = ${hidden};`;
        } else {
          rest += code.slice(done, node.end);
        }
        done = node.end;
      }
      chunk.code = `${hoisted}\n${rest}${code.slice(done)}`;
    }
  },
});

/** One build for all entries, so that they share one copy of the engine. */
const library = (external = Object.keys(packageJson.dependencies)): ViteUserConfig => ({
  // A bundled dependency reads this, and a page has no `process`.
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    outDir: 'dist/library',
    target: 'es2022',
    minify: false,
    license: { fileName: 'licenses.md' },
    lib: {
      entry: Object.fromEntries(entries.map(({ name, source }) => [basename(name), source])),
      formats: ['es'],
    },
    rolldownOptions: {
      external,
      // V8 folds a module's `const` into the hot path, but not its `var`.
      output: { chunkFileNames: 'shared/[name]-[hash].js', topLevelVar: false },
    },
  },
});

/** The library with its dependencies inside, as modules for a page that has no bundler. */
const modules = (): ViteUserConfig =>
  mergeConfig(library([]), { build: { outDir: 'dist/modules' } });

/** Every entry in one classic script, which also runs from `file:` and in `importScripts`. */
const script = (): ViteUserConfig => {
  const config = library([]);
  const entry = fromRoot('devtools/script.ts');
  return {
    ...config,
    build: {
      ...config.build,
      outDir: 'dist/script',
      lib: { entry, name: 'Boardsight', formats: ['iife'], fileName: () => 'boardsight.js' },
      // A classic script is decoded as its page is, which may not be as UTF-8.
      rolldownOptions: { output: { topLevelVar: false, postBanner: '\uFEFF' } },
    },
  };
};

/** Puts what the stores take beside the output folder: `extension.zip` for `extension`. */
const storeZip = (): Plugin => ({
  name: 'store-zip',
  writeBundle({ dir = '' }) {
    const files = readdirSync(dir, { recursive: true, encoding: 'utf8' })
      .filter((path) => statSync(join(dir, path)).isFile())
      .map((path) => [path.replaceAll(sep, '/'), readFileSync(join(dir, path))] as const);
    writeFileSync(`${dir}.zip`, zipSync(Object.fromEntries(files)));
  },
});

/** For builds only: CRXJS's dev server makes every file accessible to every site. */
const extension = (): ViteUserConfig => ({
  plugins: [crx({ manifest: manifest as ManifestV3Export }), storeZip()],
  build: {
    outDir: 'dist/extension',
    license: { fileName: 'licenses.md' },
    modulePreload: false,
    rolldownOptions: {
      // CRXJS compiles only the DevTools page unasked.
      input: ['panel', 'bridge'].map((page) => fromRoot(`devtools/extension/${page}.html`)),
    },
  },
});

/** One file with its libraries inside, so that the package's users install none of them. */
const cli = (): ViteUserConfig => ({
  ssr: { noExternal: true },
  build: {
    ssr: fromRoot('devtools/cli/boardsight.ts'),
    outDir: 'dist/cli',
    target: 'node20',
    license: { fileName: 'licenses.md' },
  },
});

/** The page that `boardsight open` serves. */
const cliPage = (): ViteUserConfig => ({
  root: fromRoot('devtools/cli/page'),
  base: './',
  build: {
    outDir: fromRoot('dist/cli/page'),
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    // The page's policy allows no data URL.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 2000,
  },
});

const modes: Record<string, (() => ViteUserConfig) | undefined> = {
  library: () => ({ ...library(), plugins: [hideFunctions()] }),
  modules,
  script,
  cli,
  'cli-page': cliPage,
  extension,
};

export default defineConfig(({ mode }) => ({
  ...modes[mode]?.(),
  resolve: {
    alias: entries.map(({ name, source }) => ({ find: RegExp(`^${name}$`), replacement: source })),
  },
  // The demo's server bundles an engine when its example is first opened, not before the village.
  optimizeDeps: { entries: ['**/*.html', '!engines/**'] },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  test: {
    testTimeout: 4 * PATIENCE,
    hookTimeout: 5 * PATIENCE,
    expect: { poll: { timeout: PATIENCE } },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: ['test/browser/**', 'test/firefox/**'],
          execArgv: ['--expose-gc'],
          typecheck: {
            enabled: true,
            include: ['test/**/*.test-d.ts'],
            tsconfig: 'test/tsconfig.types.json',
          },
        },
      },
      ...['browser', 'firefox'].map((name, index) => ({
        extends: true as const,
        test: {
          name,
          include: [`test/${name}/**/*.test.ts`],
          // One browser at a time, after the unit tests, so that two cores are enough.
          fileParallelism: false,
          sequence: { groupOrder: index + 1 },
        },
      })),
    ],
  },
}));
