// What a show does when it is unseen or slow, and when its device or its worker fails.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BLUE, eventually, GREEN, shows, Studio, THREE_CUES } from './studio.js';

/** Has a worker count its frames, and keep its device in `device`. */
function watch(worker) {
  return worker.evaluate(() => {
    const { getCurrentTexture } = GPUCanvasContext.prototype;
    globalThis.frames = 0;
    GPUCanvasContext.prototype.getCurrentTexture = function () {
      globalThis.frames += 1;
      globalThis.device = this.getConfiguration().device;
      return getCurrentTexture.call(this);
    };
  });
}

test('off screen it draws nothing, and its time goes on', async (t) => {
  const studio = new Studio(t);
  await studio.publish("[[cue]]\nscene = 'green.toml'\nhold = 9999");
  studio.writePage('<segue-show src="show.segue" bare></segue-show><div style="height: 2000px">');
  const page = await studio.play('own.html');
  const [worker] = page.workers();
  await watch(worker);
  const framesInASecond = async () => {
    const before = await worker.evaluate('frames');
    await page.waitForFunction(`show.currentTime > ${await page.evaluate('show.currentTime + 1')}`);
    return (await worker.evaluate('frames')) - before;
  };
  await page.evaluate('scrollTo(0, 1000)');
  await eventually(async () => assert.equal(await framesInASecond(), 0));
  await page.evaluate('show.seek(50)');
  await page.evaluate('scrollTo(0, 0)');
  await eventually(async () => assert.ok((await framesInASecond()) > 1));
});

test('slow frames lower the render scale, and a paused picture is drawn in full', async (t) => {
  const studio = new Studio(t);
  await studio.publish(THREE_CUES);
  const page = await studio.play('index.html');
  await page.workers()[0].evaluate(() => {
    const { onSubmittedWorkDone } = GPUQueue.prototype;
    GPUQueue.prototype.onSubmittedWorkDone = async function () {
      await onSubmittedWorkDone.call(this);
      await new Promise((resolve) => setTimeout(resolve, 200));
    };
  });
  await page.waitForFunction('show.playback.status.scale === 0.5');
  await page.evaluate('show.pause()');
  await page.waitForFunction('show.playback.status.scale === 1');
});

test('it goes on after its device is lost, and after its worker has failed', async (t) => {
  const studio = new Studio(t);
  await studio.publish(THREE_CUES);
  const page = await studio.play('index.html?bare&paused');
  const [worker] = page.workers();
  await watch(worker);
  await page.evaluate('show.seek(3)');
  const warned = page.waitForEvent('console', (it) => it.text().includes('opens a new device'));
  await worker.evaluate('device.destroy()');
  await warned;
  await shows(page, GREEN);
  await page.evaluate('show.seek(5)');
  await shows(page, BLUE);

  await worker.evaluate("setTimeout(() => notePanic('on purpose'))");
  await eventually(() => assert.ok(page.workers().length === 1 && page.workers()[0] !== worker));
  await shows(page, BLUE);
  await page.evaluate('show.seek(3)');
  await shows(page, GREEN);
});
