// Fetches the engine and a pack.

import { causeOf } from '../common.ts';
import { ofThisBuild } from './address.ts';

/** The size of segue.wasm, which the build fills in. */
declare const ENGINE_BYTES: number;

/** The engine holds its pack in memory. */
const MOST_PACK_BYTES = 1 << 30;

interface Count {
  done: number;
  total: number;
}

async function fetchCounted(
  url: URL,
  onBytes: (done: number, stated: number) => void,
  options: RequestInit,
): Promise<ReadableStream<Uint8Array>> {
  const response = await fetch(url, options).catch((error: unknown) => {
    throw new Error(`cannot fetch ${url.href}: ${causeOf(error)}`);
  });
  if (!response.ok || !response.body) {
    throw new Error(`cannot fetch ${url.href}: the server answers ${response.status}`);
  }
  const stated = Number(response.headers.get('Content-Length'));
  let done = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      done += chunk.length;
      onBytes(done, stated);
      controller.enqueue(chunk);
    },
  });
  return response.body.pipeThrough(counter);
}

/** All elements of a page share one download, and one compiled module. */
let engine: Promise<WebAssembly.Module> | undefined;
const engineCount: Count = { done: 0, total: ENGINE_BYTES };
const engineProgress = new EventTarget();

async function compileEngine(): Promise<WebAssembly.Module> {
  const onBytes = (done: number): void => {
    engineCount.done = done;
    engineProgress.dispatchEvent(new Event('progress'));
  };
  try {
    const url = ofThisBuild(new URL('./segue.wasm', import.meta.url));
    const body = await fetchCounted(url, onBytes, {});
    // Not every host knows the type.
    const headers = { 'Content-Type': 'application/wasm' };
    return await WebAssembly.compileStreaming(new Response(body, { headers }));
  } catch (error) {
    engine = undefined;
    throw error;
  }
}

async function fetchPack(
  url: URL,
  onCount: (count: Count) => void,
  signal: AbortSignal,
): Promise<Blob> {
  let size = 0;
  const onBytes = (done: number, stated: number): void => {
    size = Math.max(done, stated);
    if (size > MOST_PACK_BYTES) throw new RangeError();
    onCount({ done, total: size });
  };
  // A cached pack counts only once the host has said that it is current.
  const body = await fetchCounted(url, onBytes, { signal, cache: 'no-cache' });
  return new Response(body).blob().catch(() => {
    const cause = size > MOST_PACK_BYTES ? "it is past a browser's limit of 1 GiB" : 'it broke off';
    throw new Error(`cannot fetch ${url.href}: ${cause}`);
  });
}

export interface Downloads {
  module: WebAssembly.Module;
  pack: Blob;
}

/** `onProgress` is given the share that has come, from 0 to 1. */
export async function download(
  url: URL,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Downloads> {
  let packCount: Count = { done: 0, total: 0 };
  const report = (): void => {
    onProgress((engineCount.done + packCount.done) / (engineCount.total + packCount.total));
  };
  const onPack = (count: Count): void => {
    packCount = count;
    report();
  };
  engineProgress.addEventListener('progress', report, { signal });
  engine ??= compileEngine();
  const [module, pack] = await Promise.all([engine, fetchPack(url, onPack, signal)]);
  return { module, pack };
}
