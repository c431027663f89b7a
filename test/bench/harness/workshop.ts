import { mkdtemp, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { build, type InlineConfig, type Plugin } from 'vite';
import tsconfig from '../../../tsconfig.json' with { type: 'json' };
import { checkout } from '../../support/checkout.ts';
import { STANDARD_SHAPE } from '../boards/shape.ts';
import type { Flavour } from '../suite.ts';
import { untraced } from './untraced.ts';

/** A throw-away folder with the built package, and bundles that import it as a game would. */
export class Workshop {
  readonly folder: string;
  readonly #library: string;
  readonly #bundles = new Map<string, string>();

  private constructor(folder: string) {
    this.folder = folder;
    this.#library = join(folder, 'library');
  }

  static async open(): Promise<Workshop> {
    // From here, the package's dependencies are found.
    const workshop = new Workshop(await mkdtemp(join(checkout, 'node_modules', '.bench-')));
    const outDir = workshop.#library;
    try {
      await build({ root: checkout, mode: 'library', logLevel: 'warn', build: { outDir } });
    } catch (error) {
      await workshop.close();
      throw error;
    }
    return workshop;
  }

  /** What any build needs, for `boardsight` to be the built package. */
  get config(): InlineConfig {
    const alias = Object.keys(tsconfig.compilerOptions.paths).map((name) => ({
      find: RegExp(`^${name}$`),
      replacement: join(this.#library, `${basename(name)}.js`),
    }));
    return { configFile: false, root: this.folder, logLevel: 'error', resolve: { alias } };
  }

  /** Bundles a module under test/bench, for Node and pages alike. Gives its path in the folder. */
  async bundle(module: string, flavour: Flavour = {}): Promise<string> {
    const { shape = STANDARD_SHAPE, build: kind } = flavour;
    const id = JSON.stringify([module, shape, kind]);
    const known = this.#bundles.get(id);
    if (known !== undefined) return known;

    const outDir = `bundle-${this.#bundles.size}`;
    const mode = kind === 'development' ? kind : 'production';
    await build({
      ...this.config,
      define: { SHAPE: JSON.stringify(shape), 'process.env.NODE_ENV': JSON.stringify(mode) },
      plugins: [kind === 'untraced' && this.#untracing()],
      build: {
        outDir,
        target: 'es2022',
        minify: false,
        lib: { entry: join(checkout, 'test/bench', `${module}.ts`), formats: ['es'] },
        rolldownOptions: {
          external: /^node:/,
          // Each library keeps the `const`s that it was published with.
          output: { entryFileNames: 'main.mjs', topLevelVar: false, minify: 'dce-only' },
        },
      },
    });
    const path = `${outDir}/main.mjs`;
    this.#bundles.set(id, path);
    return path;
  }

  close(): Promise<void> {
    return rm(this.folder, { recursive: true, force: true });
  }

  #untracing(): Plugin {
    let hasChanged = false;
    return {
      name: 'untraced',
      transform: (code, id) => {
        if (!id.includes(`${basename(this.folder)}/library/`)) return undefined;
        const result = untraced(code);
        hasChanged ||= result !== code;
        return result;
      },
      buildEnd(error) {
        if (!error && !hasChanged) this.error('No tracer call was found to take out.');
      },
    };
  }
}
