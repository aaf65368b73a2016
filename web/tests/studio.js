// A temporary folder to write shows in, served to a real Chromium. Run scripts/web first.

import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SEGUE = process.env.SEGUE ?? join(ROOT, 'target/release/segue');
/** Long enough for the slowest machine. */
const PATIENCE_MS = 180_000;

export const RED = [255, 0, 0];
export const GREEN = [0, 255, 0];
export const BLUE = [0, 0, 255];
export const WHITE = [255, 255, 255];
/** Nothing stands between a colour and the picture. */
export const PLAIN = "tone_map = 'none'\nantialias = 'none'\n";

/** WebGPU in software. With the first alone, the device is lost. */
const WEBGPU = [
  '--enable-unsafe-webgpu',
  '--use-webgpu-adapter=swiftshader',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-angle=swiftshader',
];

/** It does not know WebAssembly's type, as some hosts do not. */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

export function cue(scene, more = '') {
  return `[[cue]]\nscene = '${scene}.toml'\nhold = 2\n${more}\n`;
}

export const THREE_CUES = `advance = 'click'\n${cue('red')}${cue('green')}${cue('blue')}`;

/** Polls until a check passes. Only a test that fails runs out of patience. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}

export function pixel({ data, width, height }, u = 0.5, v = 0.4) {
  const start = 4 * (Math.floor(v * height) * width + Math.floor(u * width));
  return Array.from(data.subarray(start, start + 3));
}

export async function seen(subject) {
  return PNG.sync.read(await subject.screenshot());
}

export function assertNear(color, wanted) {
  const isNear = color.every((channel, index) => Math.abs(channel - wanted[index]) <= 3);
  assert.ok(isNear, `${color} is not ${wanted}`);
}

/** `subject` is a page or a locator. */
export async function shows(subject, wanted) {
  await eventually(async () => assertNear(pixel(await seen(subject)), wanted));
}

/** Of a channel. */
export function meanDifference(a, b) {
  assert.deepEqual([a.width, a.height], [b.width, b.height]);
  const sum = a.data.reduce((total, value, index) => total + Math.abs(value - b.data[index]), 0);
  return sum / (3 * a.width * a.height);
}

export class Studio {
  folder = mkdtempSync(join(tmpdir(), 'segue-'));
  /** What pages have thrown or logged as errors. A test fails if any is left. */
  errors = [];
  #cleanUps = [];

  /** It starts with red.toml, green.toml and blue.toml. */
  constructor(test) {
    for (const [name, color] of Object.entries({ red: '#f00', green: '#0f0', blue: '#00f' })) {
      this.write(`${name}.toml`, `${PLAIN}background = '${color}'\n`);
    }
    test.after(async () => {
      for (const cleanUp of this.#cleanUps.toReversed()) await cleanUp();
      rmSync(this.folder, { recursive: true });
      assert.deepEqual(this.errors, []);
    });
  }

  atEnd(cleanUp) {
    this.#cleanUps.push(cleanUp);
  }

  path(name) {
    return join(this.folder, name);
  }

  write(name, content) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
  }

  segue(...words) {
    return promisify(execFile)(SEGUE, words, { cwd: this.folder });
  }

  async render(show, ...options) {
    await this.segue('render', show, '-o', 'still.png', ...options);
    return PNG.sync.read(readFileSync(this.path('still.png')));
  }

  /** Makes `site/` from the text of a show or a scene. */
  async publish(show, ...options) {
    this.write('show.toml', show);
    await this.segue('pack', 'show.toml', '--web', '--editor', '-o', 'site', ...options);
  }

  /** Writes `site/own.html`. */
  writePage(body) {
    const head =
      '<link rel="icon" href="poster.jpg"><script type="module" src="segue.js"></script>';
    this.write('site/own.html', `<!doctype html>${head}<body style="margin: 0">${body}`);
  }

  async #serve() {
    const server = createServer(async (request, response) => {
      const path = this.path(new URL(request.url, 'http://host').pathname);
      const body = await readFile(path).catch(() => undefined);
      response.writeHead(body ? 200 : 404, {
        'Content-Type': TYPES[extname(path)] ?? 'text/plain',
      });
      response.end(body);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    this.atEnd(() => server.close());
    return `http://127.0.0.1:${server.address().port}/site/`;
  }

  /** Opens a page of the site, in which `show` is the first element. */
  async open(address, { flags = WEBGPU, launch, prepare, ...options } = {}) {
    const site = await this.#serve();
    const browser = await chromium.launch({
      executablePath: execFileSync('which', [process.env.CHROMIUM ?? 'chromium'])
        .toString()
        .trim(),
      chromiumSandbox: process.getuid() !== 0,
      args: [...flags, '--disable-quic'],
      ...launch,
    });
    this.atEnd(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 320, height: 180 }, ...options });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    page.on('request', (request) => {
      if (!/^(blob|data):/.test(request.url()) && !request.url().startsWith(site)) {
        this.errors.push(`it asks for ${request.url()}`);
      }
    });
    await page.addInitScript(() => {
      Object.defineProperty(window, 'show', { get: () => document.querySelector('segue-show') });
    });
    if (prepare) await page.addInitScript(prepare);
    await page.goto(site + address);
    return page;
  }

  /** The same, once it has a picture. */
  async play(address, options) {
    const page = await this.open(address, options);
    await page.evaluate('show.ready');
    return page;
  }
}
