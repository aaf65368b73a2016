// The element's attributes, properties, methods and events, on a page of somebody's own.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import {
  assertNear,
  BLUE,
  cue,
  eventually,
  GREEN,
  pixel,
  PLAIN,
  RED,
  ROOT,
  seen,
  shows,
  Studio,
  THREE_CUES,
  WHITE,
} from './studio.js';

test('a seek is kept once its frame is on screen, and go fades to a cue', async (t) => {
  const studio = new Studio(t);
  await studio.publish(THREE_CUES);
  const page = await studio.play('index.html?at=3&paused&bare');
  assertNear(pixel(await seen(page)), GREEN);
  const state = '[show.currentTime, show.duration, show.cue, show.paused]';
  assert.deepEqual(await page.evaluate(state), [3, 6, 'green', true]);

  await page.evaluate("cues = []; show.addEventListener('cuechange', () => cues.push(show.cue))");
  await page.evaluate('show.seek(5)');
  assertNear(pixel(await seen(page)), BLUE);
  await page.evaluate('show.go(1)');
  await shows(page, RED);
  assert.deepEqual(await page.evaluate('cues'), ['blue', 'red']);

  await page.evaluate('show.seek(0.5).then(() => show.play())');
  await page.waitForFunction('show.currentTime > 1 && !show.paused');
  await assert.rejects(page.evaluate('show.seek(NaN)'), /not a time/);
});

test('signals are set, even before loading, and what is refused is an event', async (t) => {
  const studio = new Studio(t);
  studio.write('tinted.toml', `${PLAIN}background = { signal = 'brand' }\n`);
  await studio.publish(`[signals]\nbrand = '#f00'\n${cue('tinted')}`);
  studio.writePage('<segue-show bare></segue-show>');
  const page = await studio.open('own.html');
  await page.evaluate("errors = []; show.addEventListener('error', (e) => errors.push(e.message))");
  await page.evaluate("show.set('brand', '#00f'); show.src = 'show.segue'; show.ready");
  assertNear(pixel(await seen(page)), BLUE);

  await page.evaluate("show.set('brand', [1, 1, 1])");
  await shows(page, WHITE);
  await page.evaluate("show.set('brnad', 1); show.go('nowhere'); show.set('brand', NaN)");
  await page.waitForFunction('errors.length === 3');
  const errors = await page.evaluate('errors');
  assert.match(errors.join(), /did you mean `brand`/);
  assert.match(errors.join(), /nowhere/);
  await shows(page, WHITE);
});

test('two share a page, each at its size, and one that is removed frees its worker', async (t) => {
  const studio = new Studio(t);
  await studio.publish(THREE_CUES);
  await studio.segue('pack', 'blue.toml', '-o', 'site/other.segue');
  studio.writePage(`<div style="display: flex; align-items: start">
    <segue-show src="show.segue" bare style="width: 160px"></segue-show>
    <segue-show src="other.segue" bare style="width: 160px"></segue-show></div>`);
  const page = await studio.play('own.html', { deviceScaleFactor: 1.5 });
  const [first, second] = await page.locator('segue-show').all();
  await shows(second, BLUE);
  await first.click();
  await shows(first, GREEN);

  const pixels = "((it) => [it.width, it.height])(show.shadowRoot.querySelector('canvas'))";
  await eventually(async () => assert.deepEqual(await page.evaluate(pixels), [240, 135]));
  await page.evaluate("show.style.width = '128px'");
  await eventually(async () => assert.deepEqual(await page.evaluate(pixels), [192, 108]));

  await page.evaluate("show.src = 'other.segue'; show.ready");
  assertNear(pixel(await seen(first)), BLUE);
  await eventually(() => assert.equal(page.workers().length, 2));
  await page.evaluate('show.remove()');
  await eventually(() => assert.equal(page.workers().length, 1));
  await shows(first, BLUE);
});

test('a site made with --scroll ties the time to the page', async (t) => {
  const studio = new Studio(t);
  await studio.publish(THREE_CUES, '--scroll');
  const page = await studio.play('index.html');
  await page.waitForFunction('document.body.offsetHeight > innerHeight');
  await page.mouse.move(100, 100);
  for (const [by, color] of [
    [200, GREEN],
    [500, BLUE],
    [-1000, RED],
  ]) {
    await page.mouse.wheel(0, by);
    await shows(page, color);
  }
  assert.equal(await page.evaluate('show.paused'), true);
});

test('a missing or damaged pack rejects ready with the cause, over the poster', async (t) => {
  const studio = new Studio(t);
  await studio.publish(THREE_CUES);
  studio.write('site/cut.segue', readFileSync(studio.path('site/show.segue')).subarray(0, 200));
  studio.writePage('<segue-show src="cut.segue" poster="poster.jpg"></segue-show>');
  const page = await studio.open('own.html');
  await assert.rejects(page.evaluate('show.ready'), /damaged or cut short/);
  await page.getByText('damaged or cut short').waitFor();
  assertNear(pixel(await seen(page), 0.02, 0.02), RED);

  await assert.rejects(page.evaluate("show.src = 'gone.segue'; show.ready"), /gone.segue.*404/);
  assert.match(studio.errors.pop(), /404/);
  await studio.segue('pack', 'blue.toml', '-o', 'site/gone.segue');
  await page.evaluate("show.src = 'gone.segue'; show.ready");
  assertNear(pixel(await seen(page)), BLUE);
});

test('properties may be set before the element is defined', async (t) => {
  const studio = new Studio(t);
  await studio.publish(THREE_CUES);
  studio.writePage(`<segue-show bare></segue-show>
    <script>Object.assign(show, { src: 'show.segue', currentTime: 3, paused: true })</script>`);
  const page = await studio.play('own.html');
  assertNear(pixel(await seen(page)), GREEN);
  assert.deepEqual(await page.evaluate('Object.keys(show)'), []);
});

test('the small player plays a plain show, and says what to do for another', async (t) => {
  const studio = new Studio(t);
  await studio.segue('pack', 'green.toml', '--web', '-o', 'site');
  studio.write('words.toml', "post = { use = 'image', map = { text = 'A' } }");
  await studio.segue('pack', 'words.toml', '-o', 'site/words.segue');
  const page = await studio.play('index.html?bare');
  assertNear(pixel(await seen(page)), GREEN);
  await assert.rejects(page.evaluate("show.src = 'words.segue'; show.ready"), /--whole-player/);
});

test('with no WebGPU the poster stays, with one sentence', async (t) => {
  const studio = new Studio(t);
  await studio.publish(THREE_CUES);
  const page = await studio.open('index.html', { flags: ['--disable-features=WebGPUService'] });
  await assert.rejects(page.evaluate('show.ready'), /needs WebGPU/);
  await page.getByText('This show needs WebGPU, which this browser does not offer.').waitFor();
  assertNear(pixel(await seen(page), 0.5, 0.1), RED);
});

test("the manual's page and script work as they are written", async (t) => {
  const manual = readFileSync(join(ROOT, 'docs/browser.md'), 'utf8');
  const example = (language) => manual.split(`\`\`\`${language}\n`)[1].split('```')[0];
  const studio = new Studio(t);
  const glowing = "{ signal = 'glow', range = ['#f00', '#00f'] }";
  studio.write('lamp.toml', `${PLAIN}signals.glow = 0\nbackground = ${glowing}`);
  await studio.publish(`advance = 'click'\n${cue('lamp')}${cue('green')}`);
  studio.writePage(`${example('html')}<input id="slider" type="range" max="1" value="0">
    <h1 id="heading"></h1><script type="module">${example('js')}</script>`);
  const page = await studio.play('own.html');
  await page.locator('#slider').fill('1');
  await shows(page.locator('segue-show'), BLUE);
  await page.evaluate("show.go('green')");
  await page.getByRole('heading', { name: 'green' }).waitFor();
});
