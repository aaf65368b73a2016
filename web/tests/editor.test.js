// edit.html, as somebody with nothing installed uses it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  assertNear,
  BLUE,
  cue,
  GREEN,
  pixel,
  PLAIN,
  RED,
  shows,
  Studio,
  THREE_CUES,
  WHITE,
} from './studio.js';

const DESKTOP = { viewport: { width: 960, height: 600 } };
const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

async function retype(page, text) {
  await page.locator('.cm-content').click();
  await page.keyboard.press('Control+a');
  await page.keyboard.insertText(text);
}

function open(page, file) {
  return page.locator('#files').getByTitle(file, { exact: true }).click();
}

function paint(body) {
  return `fn surface(s: Surface) -> Surface {\n    var o = s;\n    ${body}\n    return o;\n}\n`;
}

test('typing reloads, a mistake is marked, edits are kept, and the pack has them', async (t) => {
  const studio = new Studio(t);
  await studio.publish(THREE_CUES);
  const page = await studio.play('edit.html', DESKTOP);
  const show = page.locator('segue-show');
  await open(page, 'red.toml');
  await retype(page, `${PLAIN}background = '#fff'`);
  await shows(show, WHITE);

  await retype(page, `${PLAIN}"é😀" = 1`);
  await page.getByRole('button', { name: 'red.toml:3' }).waitFor();
  assert.equal(await page.locator('.cm-lintRange-error').textContent(), '"é😀"');
  await shows(show, WHITE);

  // With nothing better, the last good show is the pack's.
  await page.reload();
  await page.getByRole('button', { name: 'red.toml:3' }).waitFor();
  await shows(show, RED);
  await retype(page, `${PLAIN}background = '#00f'`);
  await shows(show, BLUE);
  assert.equal(await page.locator('#problems li').count(), 0);

  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download pack' }).click();
  await (await downloading).saveAs(studio.path('mine.segue'));
  assertNear(pixel(await studio.render('mine.segue', '--size', '16x16')), BLUE);

  await page.getByRole('button', { name: 'Revert' }).click();
  await shows(show, RED);
  assert.equal(await page.evaluate('localStorage.length'), 0);
  await page.keyboard.press('Control+z');
  await shows(show, BLUE);
});

test('tabs share their edits, and none hides a file that the site has replaced', async (t) => {
  const studio = new Studio(t);
  await studio.publish(cue('red'));
  const page = await studio.play('edit.html#file=red.toml', DESKTOP);
  const opening = page.waitForEvent('popup');
  await page.evaluate('void open(location.href)');
  const other = await opening;
  await retype(other, `${PLAIN}background = '#00f'`);
  await other.close();
  await page.getByText('#00f').waitFor();
  await shows(page.locator('segue-show'), BLUE);

  studio.write('red.toml', `${PLAIN}background = '#0f0'`);
  await studio.publish(cue('red'));
  await page.reload();
  await shows(page.locator('segue-show'), GREEN);
  await page.getByText('#0f0').waitFor();
  await page.getByRole('button', { name: 'Use mine' }).click();
  await shows(page.locator('segue-show'), BLUE);
});

test('a transition on the strip leads to its duration, which retimes the show', async (t) => {
  const studio = new Studio(t);
  await studio.publish(
    cue('red', "transition = { use = 'radial', duration = 1.5 }") + cue('green'),
  );
  const page = await studio.play('edit.html', DESKTOP);
  await page.getByRole('button', { name: 'radial, 1.5 s' }).click();
  await page.keyboard.type('6');
  await page.getByRole('button', { name: 'radial, 6 s' }).waitFor();
  assert.equal(await page.evaluate('show.duration'), 10);
});

test('modules are edited and made on a phone, and none brings the show down', async (t) => {
  const studio = new Studio(t);
  const scene = (material) => `${PLAIN}lighting = 'unlit'
    object = [{ mesh = { shape = 'quad', size = 99 }, material = ${material} }]`;
  await studio.publish(scene("{ use = 'color', color = '#f00' }"));
  const page = await studio.play('edit.html', PHONE);
  const show = page.locator('segue-show');
  const browse = page.getByRole('button', { name: 'Files' });

  await browse.tap();
  await open(page, 'shaders/material/color.wgsl');
  const params = 'struct Params {\n    color: vec3f, // = "#fff"\n}\n';
  await retype(page, params + paint('o.color = vec3f(0, 1, 0);'));
  await shows(show, GREEN);

  await browse.tap();
  await page.getByRole('searchbox').fill('shaders/material/mine.wgsl');
  await page.getByRole('button', { name: 'Create' }).tap();
  await retype(page, paint('o.color = vec3f(0, 0, 1);'));
  await browse.tap();
  await page.getByRole('searchbox').fill('');
  await open(page, 'show.toml');
  await retype(page, scene("'mine'"));
  await shows(show, BLUE);

  await browse.tap();
  await open(page, 'shaders/material/mine.wgsl');
  // Only the browser's compiler minds the second.
  for (const [body, cause] of [
    ['o.colour = vec3f(1);', 'colour'],
    ['o.color.x = smoothstep(1.0, 1.0, o.color.y);', 'the GPU refuses'],
  ]) {
    await retype(page, paint(body));
    const problem = page.locator('#problems li', { hasText: cause });
    await problem.getByRole('button', { name: 'mine.wgsl:3' }).waitFor();
    await shows(show, BLUE);
  }
  await retype(page, paint('o.color = vec3f(1);'));
  await shows(show, WHITE);
});
