// The browser's sound, as a private PulseAudio server with no hardware hears it.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { test } from 'node:test';
import { NO_DEVICE, RATE, setDevice, startServer } from './pulse.js';
import { eventually, Studio } from './studio.js';

const TENTH = RATE / 10;

function amplitude(samples, hertz) {
  const angle = (index) => (2 * Math.PI * hertz * index) / RATE;
  const sum = (wave) => samples.reduce((total, it, index) => total + it * wave(angle(index)), 0);
  return (2 * Math.hypot(sum(Math.cos), sum(Math.sin))) / samples.length;
}

/** Listens until a tenth of a second has this amplitude at 440 Hz. */
async function hears(env, wanted) {
  const words = `-d out.monitor --format=float32le --rate=${RATE} --channels=1 --latency-msec=20`;
  const recorder = spawn('parec', words.split(' '), { env });
  try {
    await eventually(() => {
      const samples = new Float32Array(Uint8Array.from(recorder.stdout.read(4 * TENTH)).buffer);
      const heard = amplitude(samples, 440);
      assert.ok(Math.abs(heard - wanted) < 0.01, `${heard} is not ${wanted}`);
    });
  } finally {
    recorder.kill();
  }
}

function keepAudioContext() {
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      window.audio = this;
    }
  };
}

test('the show does not wait for sound, which a button starts, a device brings back and V mutes', async (t) => {
  const studio = new Studio(t);
  const tone = ['-v', 'error', '-f', 'lavfi', '-i', 'aevalsrc=0.5*sin(2*PI*440*t):s=44100:d=2'];
  execFileSync('ffmpeg', [...tone, studio.path('tone.flac')]);
  await studio.publish("[[sound]]\nfile = 'tone.flac'\nloop = true");
  const env = await startServer(studio);
  const page = await studio.open('index.html', {
    prepare: keepAudioContext,
    launch: { env, ignoreDefaultArgs: ['--mute-audio'] },
  });
  // Whatever a test does in a page counts as a gesture, which lets sound start.
  await page.evaluate('show.ready');
  await hears(env, 0.5);
  await page.evaluate('audio.suspend()');
  await page.waitForFunction(`show.currentTime !== ${await page.evaluate('show.currentTime')}`);
  await page.getByRole('button', { name: 'Turn the sound on' }).click();
  await hears(env, 0.5);

  setDevice(env, false);
  await eventually(() => assert.ok(studio.errors.length > 1));
  setDevice(env, true);
  await hears(env, 0.5);
  studio.errors = studio.errors.filter((error) => !NO_DEVICE.test(error));

  await page.keyboard.press('v');
  await hears(env, 0);
  assert.equal(await page.evaluate('show.muted'), true);
  await page.evaluate('show.muted = false');
  await hears(env, 0.5);
  await page.evaluate('show.pause()');
  await hears(env, 0);
  await page.evaluate('show.play()');
  await hears(env, 0.5);
  await page.evaluate('show.remove()');
  await hears(env, 0);
});
