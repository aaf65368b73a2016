// Bundles the player and the editor into dist/. scripts/web builds engine/ first.

import { copyFileSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { build, transformSync } from 'esbuild';
import { readFile } from 'node:fs/promises';

/**
 * The pages share segue.js with any other page of the site.
 * @type {import('esbuild').Plugin}
 */
const sharedPlayer = {
  name: 'shared player',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\.\/segue\.ts$/ }, () => ({
      path: './segue.js',
      external: true,
    }));
  },
};

/**
 * The element holds its style as a text.
 * @type {import('esbuild').Plugin}
 */
const styleAsText = {
  name: 'style as text',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = transformSync(await readFile(path, 'utf8'), { loader: 'css', minify: true });
      return { contents: code, loader: 'text' };
    });
  },
};

/** @type {import('esbuild').BuildOptions} */
const common = {
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  logLevel: 'warning',
};

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
await build({
  ...common,
  entryPoints: {
    segue: 'src/segue.ts',
    'segue-worker': 'src/worker/main.ts',
    'segue-sound': 'src/worklet/main.ts',
    index: 'src/pages/index.ts',
  },
  outdir: 'dist/player',
  define: { ENGINE_BYTES: `${statSync('engine/segue.wasm').size}` },
  plugins: [sharedPlayer, styleAsText],
});
await build({
  ...common,
  entryPoints: [
    { in: 'src/editor/main.ts', out: 'edit' },
    { in: 'src/editor/style.css', out: 'edit' },
  ],
  outdir: 'dist/editor',
  banner: {
    js: `/*! Contains CodeMirror and Lezer.\n\n${await readFile('node_modules/@codemirror/view/LICENSE')}*/`,
  },
  plugins: [sharedPlayer],
});
copyFileSync('engine/segue.wasm', 'dist/player/segue.wasm');
copyFileSync('src/pages/index.html', 'dist/player/index.html');
copyFileSync('src/pages/edit.html', 'dist/editor/edit.html');
