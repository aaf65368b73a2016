// Bundles each workload as a site would ship it, and times it in a fresh Chromium.
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { inChromium } from './chromium.js';
import { measureSite } from './site.js';

const require = createRequire(import.meta.url); // Unlike import, this honours NODE_PATH.
/** @type {typeof import('esbuild')} */
const { buildSync } = require('esbuild');

const DEFAULTS = ['grid', 'pond', 'particles', 'transition', 'glass', 'interior'];
const KNOWN = [...DEFAULTS, 'particles:quads'];
const USAGE = `usage: run [--frames N] [--shot DIR] [--on-screen] [--site DIR --at T] [WORKLOAD...]\nworkloads: ${KNOWN.join(' ')}`;

function readArguments() {
  const { values, positionals } = parseArgs({
    options: {
      frames: { type: 'string', default: '60' },
      shot: { type: 'string' },
      'on-screen': { type: 'boolean', default: false },
      site: { type: 'string' },
      at: { type: 'string', default: '0' },
    },
    allowPositionals: true,
  });
  if (!/^[1-9]\d*$/.test(values.frames ?? '')) throw new Error('--frames takes a positive whole number');
  const unknown = positionals.find((name) => !KNOWN.includes(name));
  if (unknown !== undefined) throw new Error(`unknown workload "${unknown}"`);
  return { ...values, frames: Number(values.frames), names: positionals.length ? positionals : DEFAULTS };
}

/**
 * The script of a page that times one workload and leaves its figures in `window.result`.
 * @param {string} name A workload, with its variant after a colon.
 * @param {number} frames
 * @param {string | undefined} shot The folder for pictures, if any.
 * @param {boolean} onScreen
 */
function bundle(name, frames, shot, onScreen) {
  const [file, variant] = name.split(':');
  const contents = `
    import { measure } from './measure.js';
    import create from './workloads/${file}.js';
    const workload = (renderer) => create(renderer, ${JSON.stringify(variant)});
    window.result = measure(workload, ${frames}, ${Boolean(shot)}, ${onScreen});`;
  const stdin = { contents, resolveDir: fileURLToPath(new URL('.', import.meta.url)) };
  const nodePaths = [process.env.NODE_PATH ?? ''];
  return buildSync({ stdin, bundle: true, minify: true, write: false, nodePaths, loader: { '.hdr': 'binary' } })
    .outputFiles[0].text;
}

/**
 * @param {string} script
 * @returns {Promise<import('./measure.js').Figures>}
 */
function runInChromium(script) {
  const page = '<!doctype html><body style="margin: 0; overflow: hidden"><script src="/main.js"></script>';
  const read = (/** @type {string} */ name) => (name === 'main.js' ? script : page);
  return inChromium('index.html', read, (opened) => opened.evaluate('window.result'));
}

let options;
try {
  options = readArguments();
} catch (error) {
  console.error(`run: ${error instanceof Error ? error.message : error}\n${USAGE}`);
  process.exit(2);
}
const { frames, shot, names, site, at } = options;
if (site) {
  console.log(JSON.stringify(await measureSite(site, Number(at), frames)));
  process.exit();
}
if (shot) mkdirSync(shot, { recursive: true });
for (const workload of names) {
  const script = bundle(workload, frames, shot, Boolean(options['on-screen']));
  const { png, ...figures } = await runInChromium(script);
  if (shot && png) writeFileSync(join(shot, `${workload.replace(':', '-')}.png`), png, 'base64');
  console.log(JSON.stringify({ workload, ...figures }));
}
