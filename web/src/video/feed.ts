// One run of a decoder, from a key frame onwards, which keeps a few pictures ready.

import type { VideoSample } from 'mediabunny';
import { now } from '../common.ts';
import type { Footage } from './footage.ts';
import { Painter } from './painter.ts';
import { explain, Refusal } from './track.ts';

const PICTURES_AHEAD = 4;
/** A seek that takes more seconds shows the frames on its way. */
const QUIET_SEEK = 0.25;
/** A decoder that is behind gets so many seconds to catch up between two pictures. */
const CATCH_UP = 0.03;

export interface Picture {
  place: number;
  bitmap: ImageBitmap;
}

export class Feed {
  /** Why the decoder has stopped, if it has failed. */
  failure: string | undefined;
  hasPainted = false;
  readonly #samples: AsyncGenerator<VideoSample | null, void>;
  readonly #painter: Painter;
  readonly #ready: Picture[] = [];
  #wanted: number;
  /** The place of the frame that the decoder gives next. */
  #next: number;
  #skipsUntil = now() + QUIET_SEEK;
  #isClosed = false;
  #wake: (() => void) | undefined;

  constructor(footage: Footage, wanted: number, loops: boolean) {
    this.#wanted = wanted;
    this.#next = footage.frames.keyOf(wanted);
    this.#samples = footage.decodeFrom(this.#next, loops);
    this.#painter = new Painter(footage.hasAlpha);
    this.#run().catch((error) => (this.failure = explain(error)));
  }

  /** The first place that it can still give. */
  get earliest(): number {
    return this.#ready[0]?.place ?? this.#next;
  }

  /** Hands over the latest picture that is not after the wanted one, and heads for that. */
  take(wanted: number): Picture | undefined {
    this.#wanted = wanted;
    this.#dropOvertaken();
    return this.earliest <= wanted ? this.takeEarliest() : undefined;
  }

  takeEarliest(): Picture | undefined {
    this.#wake?.();
    return this.#ready.shift();
  }

  close(): void {
    this.#isClosed = true;
    for (const picture of this.#ready.splice(0)) picture.bitmap.close();
    void this.#samples.return();
    this.#wake?.();
  }

  #dropOvertaken(): void {
    while (this.#ready[1] && this.#ready[1].place <= this.#wanted) {
      this.#ready.shift()?.bitmap.close();
    }
  }

  async #run(): Promise<void> {
    for await (const sample of this.#samples) {
      if (!sample) throw new Refusal('this video is damaged or cut short; encode it again');
      try {
        if (this.#isWorthPainting()) this.#keep(await this.#painter.paint(sample));
      } finally {
        sample.close();
      }
      this.#next += 1;
      while (this.#ready.length >= PICTURES_AHEAD) {
        await new Promise<void>((resolve) => (this.#wake = resolve));
      }
    }
  }

  /** Most late frames are skipped, but not all, or a slow decoder would show none. */
  #isWorthPainting(): boolean {
    return this.#next >= this.#wanted || now() > this.#skipsUntil;
  }

  #keep(bitmap: ImageBitmap): void {
    if (this.#isClosed) return bitmap.close();
    this.#ready.push({ place: this.#next, bitmap });
    this.#dropOvertaken();
    this.hasPainted = true;
    this.#skipsUntil = now() + CATCH_UP;
  }
}
