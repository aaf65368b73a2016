// Every built-in module, and the showcase, through the browser's compiler and against the program.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { meanDifference, ROOT, seen, Studio, THREE_CUES } from './studio.js';

/** Plays a pack, and returns what differs from the program's pictures at these times. */
async function faults(studio, page, pack, times, tolerance) {
  const { width, height } = page.viewportSize();
  const found = [];
  try {
    await page.evaluate(`show.src = '${pack}'; show.ready`);
    for (const time of times) {
      const [wanted] = await Promise.all([
        studio.render(`site/${pack}`, '--size', `${width}x${height}`, '--at', `${time}`),
        page.evaluate(`show.seek(${time})`),
      ]);
      const difference = meanDifference(await seen(page), wanted);
      if (difference > tolerance) found.push(`${pack} differs by ${difference} at ${time}`);
    }
  } catch (error) {
    found.push(`${pack}: ${error.message}`);
  }
  return found;
}

async function emptyPage(studio, width, height) {
  await studio.publish(THREE_CUES);
  studio.writePage('<segue-show paused bare style="width: 100vw; height: 100vh"></segue-show>');
  return studio.open('own.html', { viewport: { width, height } });
}

// The Rust tests see to it that every module has a fixture.
const FIXTURES = join(ROOT, 'tests/modules');
for (const kind of readdirSync(FIXTURES).filter((name) => name !== 'shared')) {
  test(`every ${kind} module draws as in the program`, async (t) => {
    const studio = new Studio(t);
    const page = await emptyPage(studio, 64, 64);
    const found = [];
    for (const name of readdirSync(join(FIXTURES, kind)).filter((it) => it.endsWith('.toml'))) {
      const fixture = join(FIXTURES, kind, name);
      const time = /^#: at (\S+)/m.exec(readFileSync(fixture, 'utf8'))?.[1] ?? 0;
      const pack = name.replace('.toml', '.segue');
      await studio.segue('pack', fixture, '-o', `site/${pack}`);
      found.push(...(await faults(studio, page, pack, [time], 2)));
    }
    assert.deepEqual(found, []);
  });
}

test('shadows, occlusion, glass and a lens draw as in the program', async (t) => {
  const studio = new Studio(t);
  const page = await emptyPage(studio, 128, 96);
  await studio.segue('pack', join(ROOT, 'web/tests/lamps.toml'), '-o', 'site/lamps.segue');
  await studio.segue('pack', join(ROOT, 'benches/scenes/interior.toml'), '-o', 'site/room.segue');
  assert.deepEqual(await faults(studio, page, 'lamps.segue', [0], 2), []);
  assert.deepEqual(await faults(studio, page, 'room.segue', [0, 1], 2), []);
});

test('the showcase draws as in the program', async (t) => {
  const studio = new Studio(t);
  const page = await emptyPage(studio, 320, 180);
  await studio.segue('pack', join(ROOT, 'scenes'), '-o', 'site/showcase.segue');
  // The last is in a transition, neither of whose scenes is on the device.
  const times = [1, 13.75, 35, 62, 87, 137.3];
  assert.deepEqual(await faults(studio, page, 'showcase.segue', times, 4), []);
});

for (const [player, megabytes] of [
  ['small-player', 2.5],
  ['medium-player', 3.5],
  ['player', 5],
]) {
  test(`the ${player} is under ${megabytes} MB gzipped`, () => {
    const folder = join(ROOT, 'web/dist', player);
    const sizes = readdirSync(folder).map(
      (name) => gzipSync(readFileSync(join(folder, name))).length,
    );
    assert.ok(sizes.reduce((a, b) => a + b) < megabytes * 1e6);
  });
}
