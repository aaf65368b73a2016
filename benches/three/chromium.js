// Serves a site to a fresh Chromium.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { extname } from 'node:path';

const require = createRequire(import.meta.url); // Unlike import, this honours NODE_PATH.
/** @type {typeof import('playwright-core')} */
const { chromium } = require('playwright-core');

const SOFTWARE_WEBGPU = [
  '--enable-unsafe-webgpu',
  '--use-webgpu-adapter=swiftshader',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
];

/**
 * @template Figures
 * @param {string} address That of the page, from the site's folder.
 * @param {(name: string) => string | Buffer} read Gives a file of the site.
 * @param {(page: import('playwright-core').Page) => Promise<Figures>} measure
 * @returns {Promise<Figures>}
 */
export async function inChromium(address, read, measure) {
  const server = createServer((request, response) => {
    const name = new URL(request.url ?? '', 'http://host').pathname.slice(1);
    response.setHeader('Content-Type', extname(name) === '.js' ? 'text/javascript' : 'text/html');
    response.end(read(name));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const backend = process.env.ANGLE_BACKEND;
  const webgl = ['--use-gl=angle', `--use-angle=${backend}`, '--ignore-gpu-blocklist'];
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    chromiumSandbox: process.getuid?.() !== 0,
    args: [...webgl, ...(backend === 'swiftshader' ? SOFTWARE_WEBGPU : []), '--disable-quic'],
  });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    /** @type {string[]} */
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.waitForTimeout(1500); // Keeps the browser's own start-up out of the figures.
    const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
    await page.goto(`http://127.0.0.1:${port}/${address}`, { timeout: 0 });
    const figures = await measure(page);
    if (errors.length) throw new Error(errors.join('\n'));
    return figures;
  } finally {
    await browser.close();
    server.close();
  }
}
