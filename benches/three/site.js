// Times a site that `segue pack --web` has made.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inChromium } from './chromium.js';

const WARM_UP = 10;

/**
 * Runs in the player's worker, and gives the times at which so many frames were begun. The worker's
 * clock then moves by 1/60 s a frame, so that each simulates one step, as those of three.js do.
 * @param {number} count
 * @returns {Promise<number[]>}
 */
function timeFrames(count) {
  const now = performance.now.bind(performance);
  const start = now();
  /** @type {number[]} */
  const times = [];
  performance.now = () => start + (1000 * times.length) / 60;
  const context = globalThis.GPUCanvasContext.prototype;
  const { getCurrentTexture } = context;
  return new Promise((resolve) => {
    context.getCurrentTexture = function () {
      if (times.push(now()) === count) resolve(times.slice());
      return getCurrentTexture.call(this);
    };
  });
}

/**
 * @param {string} folder
 * @param {number} at The second at which the show starts.
 * @param {number} frames How many to time, after the warm-up.
 */
export function measureSite(folder, at, frames) {
  const read = (/** @type {string} */ name) => readFileSync(join(folder, name));
  return inChromium(`index.html?bare&scale=1&at=${at}`, read, async (page) => {
    const show = "document.querySelector('segue-show')";
    const firstFrame = await page.evaluate(`${show}.ready.then(() => performance.now())`);
    const whole = await page.evaluate(`${show}.seek(${at}).then(() => performance.now())`);
    const begun = (await page.workers()[0].evaluate(timeFrames, WARM_UP + frames + 2)).slice(WARM_UP);
    // Two frames are in flight, so they are timed in pairs.
    const times = begun.slice(2).map((time, index) => (time - begun[index]) / 2);
    times.sort((a, b) => a - b);
    return {
      frames,
      median_ms: Number(times[frames >> 1].toFixed(1)),
      first_frame_ms: Math.round(firstFrame),
      whole_show_ms: Math.round(whole),
    };
  });
}
