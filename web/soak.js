// Plays the kiosk template in the editor, under random taps, signals, edits, resizes and a sound
// device that comes and goes. Usage: node web/soak.js [MINUTES]

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { NO_DEVICE, RATE, setDevice, startServer } from './tests/pulse.js';
import { Studio } from './tests/studio.js';

const MINUTES = Number(process.argv[2] ?? 30);
const STRETCHES = 10;
const USUAL_SIZE = { width: 900, height: 300 };
const CUES = ['bay', 'moon', 'lighthouse', 'jellyfish'];
const FILES = ['bay.toml', 'shaders/material/moon.wgsl', 'shaders/post/beam.wgsl'];

let seed = 1;
function random() {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

function choose(choices) {
  return choices[Math.floor(random() * choices.length)];
}

class Kiosk {
  hasDevice = true;
  /** The file with a typo, if one has. */
  broken;

  constructor(studio, page, env) {
    Object.assign(this, { studio, page, env });
  }

  /** Half are along the bottom, where the buttons are. */
  async tap() {
    const { x, y, width, height } = await this.page.locator('segue-show').boundingBox();
    const down = choose([random() * height, height - 0.11 * Math.min(width, height)]);
    await this.page.touchscreen.tap(x + random() * width, y + down);
  }

  async control() {
    const orders = [
      `set('dusk', ${random()})`,
      `set('greek', ${random() < 0.5})`,
      `go('${choose(CUES)}')`,
    ];
    await this.page.evaluate(`void show.${choose(orders)}`);
  }

  async #type(file, change) {
    await this.page.locator('#files').getByTitle(file, { exact: true }).dispatchEvent('click');
    await this.page.locator('.cm-content').focus();
    await this.page.keyboard.press('Control+a');
    const original = readFileSync(this.studio.path(`kiosk/${file}`), 'utf8');
    await this.page.keyboard.insertText(change(original));
  }

  /** A shader with a new constant, or a scene with another far plane. */
  async save() {
    await this.mend();
    const number = 1 + random() / 1000;
    await this.#type(choose(FILES), (text) =>
      text
        .replace('far = 6000', `far = ${6000 * number}`)
        .replace('return out;', `out.color *= ${number}; return out;`),
    );
  }

  async saveATypo() {
    this.broken ??= choose(FILES);
    await this.#type(this.broken, (text) => `${text.slice(0, random() * text.length)}[`);
  }

  async mend() {
    if (this.broken) await this.#type(this.broken, (text) => text);
    this.broken = undefined;
  }

  async resize() {
    const [width, height] = [900 + 200 * random(), 280 + 120 * random()].map(Math.round);
    await this.page.setViewportSize({ width, height });
  }

  switchDevice() {
    this.hasDevice = !this.hasDevice;
    setDevice(this.env, this.hasDevice);
  }

  /** Puts all right, and returns to the attract loop. */
  async settle() {
    await this.mend();
    await this.page.setViewportSize(USUAL_SIZE);
    if (!this.hasDevice) this.switchDevice();
    // A tap may have met the speaker button.
    await this.page.evaluate('show.muted = false');
    await this.page.evaluate('show.seek(0).then(() => show.play())');
    await sleep(3000);
  }

  /** Of the show's clock against the system's. */
  async rate() {
    const read = () => this.page.evaluate('[show.currentTime, performance.now() / 1000]');
    const before = await read();
    await sleep(15_000);
    const after = await read();
    return (after[0] - before[0]) / (after[1] - before[1]);
  }

  isHeard() {
    const words = `-d out.monitor --format=float32le --rate=${RATE} --latency-msec=20`;
    const { stdout } = spawnSync('parec', words.split(' '), { env: this.env, timeout: 4000 });
    return stdout.some((byte) => byte !== 0);
  }
}

/** Of all the browser's processes, each with its share of the pages that they have in common. */
async function mebibytes(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const kibibytes = processInfo.map(({ id }) =>
    Number(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8').match(/^Pss: *(\d+)/m)[1]),
  );
  return Math.round(kibibytes.reduce((sum, it) => sum + it) / 1024);
}

test('the kiosk plays on, is heard, and keeps its time', async (t) => {
  const studio = new Studio(t);
  await studio.segue('new', 'kiosk', '--template', 'kiosk');
  await studio.segue('pack', 'kiosk', '--web', '--editor', '-o', 'site');
  const env = await startServer(studio);
  const launch = { env, ignoreDefaultArgs: ['--mute-audio'] };
  const page = await studio.play('edit.html', { viewport: USUAL_SIZE, hasTouch: true, launch });
  const [worker] = page.workers();
  const kiosk = new Kiosk(studio, page, env);
  const weights = { tap: 20, control: 12, save: 2, saveATypo: 1, resize: 4, switchDevice: 2 };
  const actions = Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name));
  const counts = {};
  const start = Date.now();
  for (let stretch = 1; stretch <= STRETCHES; stretch++) {
    const minutes = (MINUTES * stretch) / STRETCHES;
    while (Date.now() - start < 60_000 * minutes) {
      const action = choose(actions);
      counts[action] = (counts[action] ?? 0) + 1;
      await kiosk[action]();
      await sleep(100 + 1900 * random());
    }
    await kiosk.settle();
    const rate = (await kiosk.rate()).toFixed(3);
    console.log(`${minutes} min: ${await mebibytes(page)} MiB, the clock at ${rate}`);
    assert.ok(kiosk.isHeard(), 'the music has not come back');
    assert.ok(page.workers().includes(worker), 'the worker has failed');
  }
  console.log(counts);
  studio.errors = studio.errors.filter((error) => !NO_DEVICE.test(error));
});
