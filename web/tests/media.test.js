// Type, videos, scenes as textures, feedback and Shadertoy's shaders in the page.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import {
  assertNear,
  cue,
  eventually,
  GREEN,
  meanDifference,
  pixel,
  PLAIN,
  ROOT,
  seen,
  Studio,
} from './studio.js';

/** 50 frames, each a little redder than the last, with a blue corner. */
const COUNTER = "color=s=64x36:r=25:d=2,format=gbrp,geq=r=5*N:g=160:b='255*lt(X,16)*lt(Y,12)'";

function ffmpeg(studio, source, options) {
  const words = ['-v', 'error', '-f', 'lavfi', '-i', source, ...options.split(' ')];
  execFileSync('ffmpeg', words, { cwd: studio.folder });
}

function pictureOf(texture) {
  return `${PLAIN}background = '#fff'\npost = [{ use = 'image', map = ${texture} }]\n`;
}

async function openPaused(studio, show) {
  studio.write('show.toml', show);
  await studio.segue('pack', 'show.toml', '--web', '-o', 'site');
  studio.writePage(
    '<segue-show src="show.segue" paused bare style="width: 100vw; height: 100vh"></segue-show>',
  );
  const page = await studio.open('own.html', { viewport: { width: 160, height: 90 } });
  await page.evaluate('show.ready');
  return page;
}

async function drawsAsTheProgram(studio, page, time) {
  const wanted = await studio.render('show.toml', '--size', '160x90', '--at', `${time}`);
  await page.evaluate(`show.seek(${time})`);
  await eventually(async () => {
    const picture = await seen(page);
    assertNear(pixel(picture), pixel(wanted));
    const difference = meanDifference(picture, wanted);
    assert.ok(difference < 2, `it differs by ${difference} at ${time}`);
  });
}

test('videos and numbered frames show the frame that the program does', async (t) => {
  const studio = new Studio(t);
  ffmpeg(studio, COUNTER, '-c:v libx264 -pix_fmt yuv420p -qp 4 -g 10 clip.mp4');
  ffmpeg(studio, COUNTER, 'frame%02d.png');
  const half = "color=s=64x36:d=1,format=gbrap,geq=r=255:g=255:b=0:a='255*lt(X,40)'";
  ffmpeg(studio, half, '-c:v libvpx-vp9 -pix_fmt yuva420p -lossless 1 alpha.webm');
  const textures = ["'clip.mp4'", "{ video = 'frame%02d.png' }", "'alpha.webm'"];
  const cues = textures.map((texture, number) => {
    studio.write(`${number}.toml`, pictureOf(texture));
    return `[[cue]]\nscene = '${number}.toml'\nhold = 4\n`;
  });
  const page = await openPaused(studio, cues.join(''));
  for (const time of [1.5, 0.3, 2.9, 5.5, 9]) await drawsAsTheProgram(studio, page, time);

  await page.evaluate('show.seek(0); show.play()');
  const reds = new Set();
  await eventually(async () => assert.ok(reds.add(pixel(await seen(page))[0]).size > 3));
});

test('a video that the browser cannot play says what to do', async (t) => {
  const studio = new Studio(t);
  ffmpeg(studio, COUNTER, '-c:v mpeg4 clip.avi');
  studio.write('film.toml', pictureOf("'clip.avi'"));
  const page = await openPaused(studio, cue('red') + cue('film'));
  await page.evaluate("show.addEventListener('error', (event) => (window.said = event.message))");
  await page.evaluate('show.go(2); show.play()');
  await eventually(async () => assert.match(await page.evaluate('said'), /encode it as H.264/));
  studio.errors.length = 0;
});

test('a solid title, a screen and its feedback draw as in the program', async (t) => {
  const studio = new Studio(t);
  studio.write(
    'inner.toml',
    `post = ['trails']
    memory = 0.5
    [[object]]
    mesh = { text = 'Segue', depth = 0.2, weight = 700 }
    position = { keys = [[0, [0, -3, 0]], [2, [0, 3, 0]]] }
    material = ['unlit', { use = 'stagger', enter = 0.8 }]`,
  );
  const page = await openPaused(studio, pictureOf("{ scene = 'inner.toml' }"));
  await drawsAsTheProgram(studio, page, 1);
});

test("Shadertoy's idioms pass the browser's compiler", async (t) => {
  const studio = new Studio(t);
  copyFileSync(join(ROOT, 'tests/seeds/idioms.glsl'), studio.path('toy.glsl'));
  const channel = "color=s=2x4,format=gbrp,geq=r='255*gt(Y,1)':g=0:b='255*lt(Y,2)'";
  ffmpeg(studio, channel, '-frames:v 1 channel.png');
  const scene = `${PLAIN}background = { use = 'toy.glsl', iChannel0 = 'channel.png' }`;
  const page = await openPaused(studio, scene);
  await eventually(async () => {
    const picture = await seen(page);
    for (let column = 0; column < 8; column++)
      assertNear(pixel(picture, (column + 0.5) / 8), GREEN);
  });
});
