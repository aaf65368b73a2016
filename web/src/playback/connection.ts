// The line to one worker. What is sent before the worker has started waits for it.

import { now } from '../common.ts';
import type { FromWorker, Order, Start, TextFile, ToWorker } from '../protocol.ts';
import { ofThisBuild } from './address.ts';
import { Wait } from './waits.ts';

const WORKER = ofThisBuild(new URL('./segue-worker.js', import.meta.url));

export class Connection {
  readonly #worker = new Worker(WORKER, { type: 'module' });
  readonly #questions: Wait<TextFile[] | Blob>[] = [];
  #unsent: ToWorker[] | undefined = [];
  /** The number of the last order. */
  orders = 0;

  constructor(onMessage: (message: FromWorker) => void) {
    this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
      if (data.type !== 'answer') return onMessage(data);
      const question = this.#questions.shift();
      if (data.value instanceof Error) question?.reject(data.value);
      else question?.resolve(data.value);
    };
    this.#worker.onerror = (event): void => {
      event.preventDefault();
      onMessage({ type: 'crashed', cause: event.message || 'segue-worker.js cannot be run' });
    };
  }

  get hasStarted(): boolean {
    return this.#unsent === undefined;
  }

  start(start: Start): void {
    const unsent = this.#unsent ?? [];
    this.#unsent = undefined;
    this.#worker.postMessage({ type: 'start', ...start } satisfies ToWorker, [start.canvas]);
    for (const message of unsent) this.post(message);
  }

  post(message: ToWorker): void {
    if (this.#unsent) this.#unsent.push(message);
    else this.#worker.postMessage(message, message.type === 'sound' ? [message.port] : []);
  }

  order(order: Order): void {
    this.orders += 1;
    this.post({ type: 'order', order, number: this.orders, sent: now() });
  }

  /** Answers come in the order of the questions. */
  ask(question: ToWorker): Promise<TextFile[] | Blob> {
    const wait = new Wait<TextFile[] | Blob>();
    this.#questions.push(wait);
    this.post(question);
    return wait.promise;
  }

  /** The browser frees the worker's memory and its device. */
  close(reason: Error): void {
    this.#worker.terminate();
    for (const question of this.#questions.splice(0)) question.reject(reason);
  }
}
