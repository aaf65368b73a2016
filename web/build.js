// Bundles the player and the editor into dist/. scripts/web builds engine/ first.

import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { build, transformSync } from 'esbuild';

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

/** @param {string} wasm */
async function digest(wasm) {
  const hash = createHash('sha256');
  const sources = readdirSync('src', { recursive: true }).map((name) => `src/${name}`);
  const scripts = sources.filter((name) => name.endsWith('.ts')).sort();
  for (const file of [wasm, 'package.json', ...scripts]) {
    hash.update(await readFile(file, 'latin1'));
  }
  return hash.digest('hex').slice(0, 10);
}

/** @param {string} name That of its folder, in engine/ and in dist/. */
async function buildPlayer(name) {
  const wasm = `engine/${name}/segue_bg.wasm`;
  await build({
    ...common,
    entryPoints: {
      segue: 'src/segue.ts',
      'segue-worker': 'src/worker/main.ts',
      'segue-sound': 'src/worklet/main.ts',
      index: 'src/pages/index.ts',
    },
    outdir: `dist/${name}`,
    alias: { engine: `./engine/${name}/segue.js` },
    define: { ENGINE_BYTES: `${statSync(wasm).size}`, BUILD: `'${await digest(wasm)}'` },
    plugins: [sharedPlayer, styleAsText],
  });
  copyFileSync(wasm, `dist/${name}/segue.wasm`);
  copyFileSync('src/pages/index.html', `dist/${name}/index.html`);
}

/** Its licence asks for its own notice, and for a way to its source. */
async function mediabunnyNotice() {
  const folder = 'node_modules/mediabunny';
  const { version } = JSON.parse(await readFile(`${folder}/package.json`, 'utf8'));
  const source = await readFile(`${folder}/src/index.ts`, 'utf8');
  const notice = source.slice(0, source.indexOf('*/') + 2);
  const address = `https://www.npmjs.com/package/mediabunny/v/${version}`;
  return `/*! Contains Mediabunny, unchanged. Its source is at ${address} */\n${notice}`;
}

rmSync('dist', { recursive: true, force: true });
await buildPlayer('player');
await buildPlayer('medium-player');
await buildPlayer('small-player');
await build({
  ...common,
  entryPoints: { 'segue-video': 'src/video/main.ts' },
  outdir: 'dist/player',
  banner: { js: await mediabunnyNotice() },
  // Each of its files repeats the notice.
  legalComments: 'none',
});
copyFileSync('dist/player/segue-video.js', 'dist/medium-player/segue-video.js');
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
copyFileSync('src/pages/edit.html', 'dist/editor/edit.html');
