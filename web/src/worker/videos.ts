// The engine's way to videos. It never waits, not even for segue-video.js, which plays them.

import { causeOf } from '../common.ts';
import { ofThisBuild } from '../playback/address.ts';
import type * as Video from '../video/main.ts';
import type { Wound } from '../video/wound.ts';

const VIDEO = ofThisBuild(new URL('./segue-video.js', import.meta.url));

async function importVideo(): Promise<typeof Video> {
  try {
    return (await import(VIDEO.href)) as typeof Video;
  } catch (cause) {
    throw new Error('segue-video.js cannot be loaded; keep it beside segue-worker.js', { cause });
  }
}

/** A file, which is read when its first reel is opened. */
class LazyFootage {
  readonly #bytes: Uint8Array;
  #footage: Promise<Video.Footage> | undefined;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  async openReel(loops: boolean): Promise<Video.Reel> {
    const { Footage, Reel } = await importVideo();
    this.#footage ??= Footage.open(this.#bytes);
    return new Reel(await this.#footage, loops);
  }
}

/** Stands for a reel from before it is open. A reel holds nothing until it is wound. */
class LazyReel {
  #reel: Video.Reel | undefined;
  #error: string | undefined;

  constructor(opening: Promise<Video.Reel>) {
    opening.then(
      (reel) => (this.#reel = reel),
      (error) => (this.#error = causeOf(error)),
    );
  }

  wind(seconds: number): Wound {
    if (this.#reel) return this.#reel.wind(seconds);
    const error = this.#error;
    return { bitmap: undefined, serial: 0, isExact: error !== undefined, hasAlpha: false, error };
  }

  close(): void {
    this.#reel?.close();
  }
}

const footages = new Map<number, LazyFootage>();
const reels = new Map<number, LazyReel>();
let lastId = 0;

function add<Item>(items: Map<number, Item>, item: Item): number {
  lastId += 1;
  items.set(lastId, item);
  return lastId;
}

function find<Item>(items: Map<number, Item>, id: number): Item {
  const item = items.get(id);
  if (!item) throw new Error(`the engine uses video ${id}, which is not open`);
  return item;
}

function openFootage(bytes: Uint8Array): number {
  return add(footages, new LazyFootage(bytes));
}

/** Its open reels play on. */
function closeFootage(footage: number): void {
  footages.delete(footage);
}

function openReel(footage: number, loops: boolean): number {
  return add(reels, new LazyReel(find(footages, footage).openReel(loops)));
}

function closeReel(reel: number): void {
  reels.get(reel)?.close();
  reels.delete(reel);
}

/** `seconds` count from the first frame, and on through every lap of a loop. */
function windReel(reel: number, seconds: number): Wound {
  return find(reels, reel).wind(seconds);
}

// Rust calls these.
Object.assign(globalThis, { openFootage, closeFootage, openReel, closeReel, windReel });
