// The worker's way to the page.

import { causeOf } from '../common.ts';
import type { FromWorker } from '../protocol.ts';

export function post(message: FromWorker): void {
  postMessage(message);
}

/** The engine cannot be trusted after it has thrown, so the page starts another worker. */
export function crash(thrown: unknown): void {
  post({ type: 'crashed', cause: causeOf(thrown) });
  close();
}

// Rust calls this with a panic's message, before it traps.
Object.assign(globalThis, { notePanic: crash });
