// What a visitor does to a show: pointer, touch and keys, and what is offered to those who need it.

import assert from 'node:assert/strict';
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
  seen,
  shows,
  Studio,
  THREE_CUES,
  WHITE,
} from './studio.js';

const SIZE = { viewport: { width: 480, height: 270 } };

test('the keyboard alone moves, pauses and works the menu', async (t) => {
  const studio = new Studio(t);
  await studio.publish(THREE_CUES);
  const page = await studio.play('index.html', SIZE);
  for (const [key, color] of [
    ['ArrowRight', GREEN],
    ['3', BLUE],
    ['ArrowLeft', GREEN],
  ]) {
    await page.keyboard.press(key);
    await shows(page, color);
  }
  await page.keyboard.press('Space');
  await page.getByRole('button', { name: 'Play' }).waitFor();

  await page.keyboard.press('m');
  await shows(page.getByRole('button', { name: '3 blue' }), BLUE);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.waitForFunction("show.cue === 'blue' && document.activeElement === show");
  await shows(page, BLUE);
});

test('a finger follows links, and the dots lead to their scenes', async (t) => {
  const studio = new Studio(t);
  studio.write(
    'hall.toml',
    `${PLAIN}lighting = 'unlit'
    camera = { position = [0, 0, 5], ortho = 2 }
    object = [{ name = 'door', mesh = { shape = 'quad' } }]`,
  );
  const link = "click = false\nlink = [{ object = 'door', to = 'blue' }]";
  await studio.publish(`advance = 'click'\n${cue('hall', link)}${cue('green')}${cue('blue')}`);
  const page = await studio.play('index.html', { ...SIZE, hasTouch: true });
  await page.touchscreen.tap(240, 120);
  await shows(page, BLUE);
  await page.touchscreen.tap(20, 20);
  await shows(page, WHITE);
  await eventually(async () => {
    await page.mouse.move(240, 240 + Math.random());
    await page.getByTitle('green').click({ timeout: 2000 });
  });
  await shows(page, GREEN);
});

test('a drag orbits, and does not advance', async (t) => {
  const studio = new Studio(t);
  studio.write(
    'card.toml',
    `${PLAIN}lighting = 'unlit'
    background = '#f00'
    camera = { position = [0, 0, 5], ortho = 2 }
    object = [{ mesh = { shape = 'quad' }, position = [0, 0, 2] }]`,
  );
  await studio.publish(`advance = 'click'\n${cue('card')}${cue('green')}`);
  const page = await studio.play('index.html?paused&bare');
  await shows(page, WHITE);
  await page.mouse.move(100, 90);
  await page.mouse.down();
  await page.mouse.move(160, 90, { steps: 5 });
  await page.mouse.up();
  await shows(page, RED);
  assert.equal(await page.evaluate('show.cue'), 'card');
});

test('with reduced motion it starts paused, offers to play, and cuts', async (t) => {
  const studio = new Studio(t);
  const slow = "transition = { use = 'mix', duration = 600 }";
  await studio.publish(cue('red', slow) + cue('green'));
  const page = await studio.play('index.html', { reducedMotion: 'reduce' });
  assert.deepEqual(await page.evaluate('[show.paused, show.currentTime]'), [true, 0]);
  await page.mouse.click(160, 40);
  await shows(page, GREEN);
  await page.getByRole('button', { name: 'Play' }).click();
  await page.waitForFunction('!show.paused');
});

test('titles, names and captions stay text, and screen readers get the captions', async (t) => {
  const studio = new Studio(t);
  const markup = '<b id="made">&amp;';
  const caption = `overlay = [{ use = 'image', map = { text = '${markup}' } }]`;
  const named = `name = '${markup}'\n${caption}`;
  await studio.publish(`title = '</title>${markup}'\n${cue('red')}${cue('green', named)}`);
  const page = await studio.play('index.html?paused', SIZE);
  assert.equal(await page.title(), `</title>${markup}`);
  const captions = page.locator('[aria-live]');
  assert.equal(await captions.textContent(), '');
  await page.evaluate('show.seek(3)');
  assert.equal(await captions.textContent(), markup);
  assertNear(pixel(await seen(page), 0.02, 0.02), GREEN);

  await page.keyboard.press('m');
  await page.getByRole('button', { name: `2 ${markup}` }).waitFor();
  assert.equal(await page.locator('#made').count(), 0);
});
