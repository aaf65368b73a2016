// Bundles each workload as a site would ship it, and times it in a fresh Chromium.
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const require = createRequire(import.meta.url); // Unlike import, this honours NODE_PATH.
/** @type {typeof import('esbuild')} */
const { buildSync } = require('esbuild');
/** @type {typeof import('playwright-core')} */
const { chromium } = require('playwright-core');

const DEFAULTS = ['grid', 'pond', 'particles', 'transition'];
const KNOWN = [...DEFAULTS, 'particles:quads'];
const USAGE = `usage: run [--frames N] [--shot DIR] [WORKLOAD...]\nworkloads: ${KNOWN.join(' ')}`;

function readArguments() {
  const { values, positionals } = parseArgs({
    options: { frames: { type: 'string', default: '60' }, shot: { type: 'string' } },
    allowPositionals: true,
  });
  if (!/^[1-9]\d*$/.test(values.frames ?? '')) throw new Error('--frames takes a positive whole number');
  const unknown = positionals.find((name) => !KNOWN.includes(name));
  if (unknown !== undefined) throw new Error(`unknown workload "${unknown}"`);
  return { frames: Number(values.frames), shot: values.shot, names: positionals.length ? positionals : DEFAULTS };
}

/**
 * The script of a page that times one workload and leaves its figures in `window.result`.
 * @param {string} name A workload, with its variant after a colon.
 * @param {number} frames
 * @param {string | undefined} shot The folder for pictures, if any.
 */
function bundle(name, frames, shot) {
  const [file, variant] = name.split(':');
  const contents = `
    import { measure } from './measure.js';
    import create from './workloads/${file}.js';
    window.result = measure((renderer) => create(renderer, ${JSON.stringify(variant)}), ${frames}, ${Boolean(shot)});`;
  const stdin = { contents, resolveDir: fileURLToPath(new URL('.', import.meta.url)) };
  return buildSync({ stdin, bundle: true, minify: true, write: false, nodePaths: [process.env.NODE_PATH ?? ''] })
    .outputFiles[0].text;
}

/**
 * @param {string} script
 * @returns {Promise<import('./measure.js').Figures>}
 */
async function runInChromium(script) {
  const server = createServer((request, response) => {
    const isScript = request.url === '/main.js';
    response.setHeader('Content-Type', isScript ? 'text/javascript' : 'text/html');
    response.end(isScript ? script : '<!doctype html><body><script src="/main.js"></script>');
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    chromiumSandbox: process.getuid?.() !== 0,
    args: ['--use-gl=angle', `--use-angle=${process.env.ANGLE_BACKEND}`, '--ignore-gpu-blocklist', '--disable-quic'],
  });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    /** @type {string[]} */
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.waitForTimeout(1500); // Keeps the browser's own start-up out of the figures.
    const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
    await page.goto(`http://127.0.0.1:${port}/`, { timeout: 0 });
    const result = await page.evaluate('window.result');
    if (errors.length) throw new Error(errors.join('\n'));
    return result;
  } finally {
    await browser.close();
    server.close();
  }
}

let options;
try {
  options = readArguments();
} catch (error) {
  console.error(`run: ${error instanceof Error ? error.message : error}\n${USAGE}`);
  process.exit(2);
}
const { frames, shot, names } = options;
if (shot) mkdirSync(shot, { recursive: true });
for (const workload of names) {
  const { png, ...figures } = await runInChromium(bundle(workload, frames, shot));
  if (shot && png) writeFileSync(join(shot, `${workload.replace(':', '-')}.png`), png, 'base64');
  console.log(JSON.stringify({ workload, ...figures }));
}
