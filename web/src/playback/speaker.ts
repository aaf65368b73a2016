// The page's audio context: it plays what the worker mixes, and reports its clock.

import { now } from '../common.ts';
import type { Order } from '../protocol.ts';
import { SAMPLE_RATE } from '../sound.ts';
import { ofThisBuild } from './address.ts';

const WORKLET = ofThisBuild(new URL('./segue-sound.js', import.meta.url));
const REPORT_EVERY_MS = 250;
const RETRY_AFTER_MS = 2000;

export class Speaker {
  readonly #context = new AudioContext({ sampleRate: SAMPLE_RATE });
  readonly #node: Promise<AudioWorkletNode>;
  /** The latest click or key is the one that let the sound start. */
  wasJustAllowed = false;

  constructor(send: (order: Order) => void, onChange: () => void, signal: AbortSignal) {
    this.#node = this.#open();
    this.#context.addEventListener('statechange', onChange, { signal });
    // A context whose device has gone is suspended, and stays so when one comes.
    const retryLater = (): void => void setTimeout(() => this.#retry(), RETRY_AFTER_MS);
    this.#context.addEventListener('error', retryLater, { signal });
    for (const gesture of ['click', 'keydown']) {
      document.addEventListener(gesture, () => this.#allow(), { capture: true, signal });
    }
    const reports = setInterval(() => this.#report(send), REPORT_EVERY_MS);
    signal.addEventListener('abort', () => {
      clearInterval(reports);
      void this.#context.close();
    });
  }

  /** A browser keeps a page silent until somebody has touched it. */
  get isBlocked(): boolean {
    return this.#context.state !== 'running';
  }

  /** A port for a worker to send its sound to. */
  async newPort(): Promise<MessagePort> {
    const { port1, port2 } = new MessageChannel();
    (await this.#node).port.postMessage(port1, [port1]);
    return port2;
  }

  async #open(): Promise<AudioWorkletNode> {
    await this.#context.audioWorklet.addModule(WORKLET);
    const options = { numberOfInputs: 0, outputChannelCount: [2] };
    const node = new AudioWorkletNode(this.#context, 'segue-speaker', options);
    node.connect(this.#context.destination);
    return node;
  }

  /** With no device yet, this leads to another error. */
  #retry(): void {
    if (this.#context.state !== 'suspended') return;
    // Chromium does not try again while an earlier `resume` stands.
    void this.#context.suspend();
    void this.#context.resume();
  }

  #allow(): void {
    this.wasJustAllowed = this.isBlocked;
    if (this.isBlocked) void this.#context.resume();
  }

  #report(send: (order: Order) => void): void {
    const { contextTime, performanceTime } = this.#context.getOutputTimestamp();
    if (this.isBlocked || !contextTime || !performanceTime) return;
    const origin = performanceTime / 1000 - contextTime;
    const heard = now() - origin;
    send({ type: 'speaker', origin, latency: Math.max(this.#context.currentTime - heard, 0) });
  }
}
