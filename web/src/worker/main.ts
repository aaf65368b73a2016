// The worker of one element. It loads and draws, so that the page never waits for either.

import { Engine, initSync } from 'engine';
import { causeOf, now } from '../common.ts';
import type { Start, TextFile, ToWorker } from '../protocol.ts';
import { crash, post } from './post.ts';
import { Runner } from './runner.ts';
import './videos.ts';

async function start({ module, pack, canvas, time, isPaused, scale }: Start): Promise<Runner> {
  initSync({ module });
  const bytes = new Uint8Array(await pack.arrayBuffer());
  const runner = new Runner(new Engine(bytes, time, isPaused, scale), canvas);
  if (!(await runner.openScreen())) post({ type: 'noAdapter' });
  return runner;
}

function answer(find: () => TextFile[] | Blob): void {
  try {
    post({ type: 'answer', value: find() });
  } catch (error) {
    post({ type: 'answer', value: new Error(causeOf(error)) });
  }
}

/** How far this clock is ahead of the page's. The quickest message tells it best. */
let lead = Infinity;

function handle(runner: Runner, message: ToWorker): void {
  switch (message.type) {
    case 'order':
      lead = Math.min(lead, now() - message.sent);
      if (message.order.type === 'speaker') message.order.origin += lead;
      return runner.obey(message.order, message.number);
    case 'seen':
      return runner.setSeen(message.isSeen);
    case 'sound':
      return runner.playSoundTo(message.port);
    case 'askTexts':
      return answer(() => JSON.parse(runner.engine.texts()) as TextFile[]);
    case 'askPack':
      return answer(() => {
        const bytes = runner.engine.packWith(JSON.stringify(message.drafts));
        return new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'application/zip' });
      });
  }
}

let started: Promise<Runner> | undefined;

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === 'start') started = start(data);
  started?.then((runner) => handle(runner, data)).catch(crash);
});
