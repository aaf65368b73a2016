// Gives the engine its turns: for frames, for pieces of loading, and for sound.

import { type Engine, Screen } from 'engine';
import { now, Retries } from '../common.ts';
import type { News, Order } from '../protocol.ts';
import type { Sound } from '../sound.ts';
import { allowStandIns, compileInBackground } from './pipelines.ts';
import { crash, post } from './post.ts';

/** So many frames may wait for the GPU. More would only delay the answer to a touch. */
const FRAMES_IN_FLIGHT = 2;
/** After a frame that takes the GPU more seconds, a load gets the GPU for twice as long. */
const SLOW_FRAME = 0.1;
const TRIES_TO_OPEN = 10;
const TRY_EVERY_MS = 1000;
const MIX_EVERY_MS = 15;
/** A show that nobody sees draws nothing, and only tells the page its time. */
const TICK_UNSEEN_EVERY_MS = 250;

function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

export class Runner {
  readonly engine: Engine;
  readonly #canvas: OffscreenCanvas;
  readonly #retries = new Retries();
  #device: GPUDevice | undefined;
  #isSeen = false;
  #isFrameAsked = false;
  #isWorking = false;
  #framesInFlight = 0;
  /** When the last frame was drawn, unless there has been a rest since. */
  #drawnAt: number | undefined;
  #lastFrame = { began: 0, ended: 0 };
  #shownSeek: number | undefined;
  #heard = 0;

  constructor(engine: Engine, canvas: OffscreenCanvas) {
    this.engine = engine;
    this.#canvas = canvas;
    setInterval(() => this.#guarded(() => this.#tickUnseen()), TICK_UNSEEN_EVERY_MS);
  }

  /** Returns whether the browser had an adapter. */
  async openScreen(): Promise<boolean> {
    const screen = await Screen.open(this.#canvas);
    if (!screen) return false;
    this.#device = screen.device;
    allowStandIns(this.#device);
    // The engine hears of a loss through the same promise.
    void this.#device.lost.then(nextTask).then(() => this.#askForFrame());
    this.engine.useScreen(screen);
    this.#askForFrame();
    return true;
  }

  obey(order: Order, number: number): void {
    this.engine.obey(JSON.stringify(order), now());
    this.#heard = number;
    this.#askForFrame();
  }

  setSeen(isSeen: boolean): void {
    this.#isSeen = isSeen;
    this.#drawnAt = undefined;
    // A hidden page never gets the frame that it has asked for.
    this.#isFrameAsked = false;
    this.#askForFrame();
  }

  playSoundTo(port: MessagePort): void {
    const mix = (): void => {
      const mixed = this.engine.mix(now());
      if (!mixed) return;
      const sound: Sound = { start: mixed.start, samples: mixed.samples };
      mixed.free();
      port.postMessage(sound, [sound.samples.buffer]);
    };
    setInterval(() => this.#guarded(mix), MIX_EVERY_MS);
  }

  #guarded(job: () => void): void {
    try {
      job();
    } catch (error) {
      crash(error);
    }
  }

  #tickUnseen(): void {
    if (this.#isSeen) return;
    this.engine.tick(now());
    this.#tellNews();
  }

  #tellNews(): void {
    const news = JSON.parse(this.engine.takeNews()) as News[];
    if (news.length > 0) post({ type: 'news', news, heard: this.#heard });
  }

  #askForFrame(): void {
    if (this.#isFrameAsked) return;
    this.#isFrameAsked = true;
    const frame = (): void => {
      if (!this.#isFrameAsked) return;
      this.#isFrameAsked = false;
      this.#guarded(() => this.#frame());
    };
    if (this.#isSeen) requestAnimationFrame(frame);
    else setTimeout(frame);
  }

  #frame(): void {
    const failure = this.engine.takeFailure();
    if (failure !== undefined) return this.#recover(failure);
    if (!this.engine.wantsFrame(this.#isSeen) || this.#mustGiveWayToWork()) {
      this.#drawnAt = undefined;
    } else if (this.#framesInFlight < FRAMES_IN_FLIGHT) {
      this.#draw();
    }
    this.#tellNews();
    if (this.engine.hasWork && !this.#isWorking) this.#work().catch(crash);
  }

  /** Otherwise each piece of a load would wait behind slow frames. */
  #mustGiveWayToWork(): boolean {
    const { began, ended } = this.#lastFrame;
    if (!this.engine.hasWork || ended - began < SLOW_FRAME) return false;
    return this.#framesInFlight > 0 || now() < ended + 2 * (ended - began);
  }

  #draw(): void {
    const time = now();
    this.engine.draw(time, this.#drawnAt === undefined ? undefined : time - this.#drawnAt);
    this.#drawnAt = time;
    const seek = this.engine.shownSeek;
    this.#framesInFlight += 1;
    void this.#gpuIsDone().then(() => {
      this.#framesInFlight -= 1;
      this.#lastFrame = { began: time, ended: now() };
      if (seek !== undefined && seek !== this.#shownSeek) post({ type: 'shown', seek });
      this.#shownSeek = seek;
      this.#askForFrame();
    });
    this.#askForFrame();
  }

  async #gpuIsDone(): Promise<void> {
    // A lost device is done too.
    await this.#device?.queue.onSubmittedWorkDone().catch(() => {});
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    while (this.engine.hasWork) {
      await compileInBackground(() => this.#workALittle());
      this.#askForFrame();
      if (this.engine.waitsForGpu) await this.#gpuIsDone();
      await nextTask();
    }
    this.#isWorking = false;
  }

  #workALittle(): void {
    const thumbnail = this.engine.work(now());
    if (!thumbnail) return;
    const picture = new ImageData(new Uint8ClampedArray(thumbnail.texels), thumbnail.width);
    post({ type: 'thumbnail', cue: thumbnail.cue, picture });
    thumbnail.free();
  }

  #recover(cause: string): void {
    this.#device?.destroy();
    this.#device = undefined;
    if (!this.#retries.allowsAnother()) return crash(cause);
    console.warn(`Segue opens a new device: ${cause}`);
    this.#openScreenAgain(cause).catch(crash);
  }

  /** There is no adapter while a driver resets. */
  async #openScreenAgain(cause: string): Promise<void> {
    for (let tries = 0; tries < TRIES_TO_OPEN; tries++) {
      if (await this.openScreen().catch(() => false)) return;
      await new Promise((resolve) => setTimeout(resolve, TRY_EVERY_MS));
    }
    crash(cause);
  }
}
