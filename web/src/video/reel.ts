// One position in a footage. It chooses the picture to show, and when to seek.

import { Retries } from '../common.ts';
import { Feed, type Picture } from './feed.ts';
import type { Footage } from './footage.ts';
import type { Wound } from './wound.ts';

/** Opening another decoder takes about as long as decoding so many frames. */
const FRAMES_WORTH_A_SEEK = 8;

/** The engine may yet copy it, until the frame that it is drawing is done. */
function closeSoon(picture: Picture | undefined): void {
  if (picture) queueMicrotask(() => picture.bitmap.close());
}

export class Reel {
  readonly #footage: Footage;
  readonly #loops: boolean;
  readonly #retries = new Retries();
  #feed: Feed | undefined;
  #shown: Picture | undefined;
  /** The one shown before, so that a clock that wavers costs no seek. */
  #spare: Picture | undefined;
  #serial = 0;
  #error: string | undefined;

  constructor(footage: Footage, loops: boolean) {
    this.#footage = footage;
    this.#loops = loops && footage.frames.canLoop;
  }

  wind(seconds: number): Wound {
    const wanted = this.#footage.frames.placeAt(seconds, this.#loops);
    if (this.#error === undefined) this.#windTo(wanted);
    return {
      bitmap: this.#shown?.bitmap,
      serial: this.#serial,
      isExact: this.#error !== undefined || this.#shown?.place === wanted,
      hasAlpha: this.#footage.hasAlpha,
      error: this.#error,
    };
  }

  close(): void {
    this.#feed?.close();
    closeSoon(this.#shown);
    closeSoon(this.#spare);
  }

  #windTo(wanted: number): void {
    if (this.#spare?.place === wanted) this.#show(this.#spare);
    this.#offer(this.#feed?.take(wanted), wanted);
    if (this.#shown?.place !== wanted) this.#steer(wanted);
  }

  /** Shows it if it is nearer than the one shown. One that is late beats one that is early. */
  #offer(picture: Picture | undefined, wanted: number): void {
    if (!picture) return;
    const shown = this.#shown?.place ?? Infinity;
    const isNearer =
      shown > wanted ? picture.place < shown : picture.place > shown && picture.place <= wanted;
    if (isNearer) this.#show(picture);
    else picture.bitmap.close();
  }

  #show(picture: Picture): void {
    if (picture !== this.#spare) closeSoon(this.#spare);
    this.#spare = this.#shown;
    this.#shown = picture;
    this.#serial += 1;
  }

  #steer(wanted: number): void {
    const feed = this.#feed;
    if (!feed) return this.#seek(wanted);
    if (feed.failure !== undefined) return this.#recover(feed, wanted);
    // Each seek gives a picture before the next begins, however fast the time moves.
    if (!feed.hasPainted) return;
    if (wanted < feed.earliest) {
      // While the time runs backwards, no better picture ever comes.
      this.#offer(feed.takeEarliest(), wanted);
      this.#seek(wanted);
    } else if (this.#footage.frames.keyOf(wanted) > feed.earliest + FRAMES_WORTH_A_SEEK) {
      this.#seek(wanted);
    }
  }

  /** A browser takes an idle decoder away, as in a hidden tab. Only a bad file fails each time. */
  #recover(feed: Feed, wanted: number): void {
    if (this.#retries.allowsAnother()) return this.#seek(wanted);
    this.#error = feed.failure;
    feed.close();
  }

  #seek(wanted: number): void {
    this.#feed?.close();
    this.#feed = new Feed(this.#footage, wanted, this.#loops);
  }
}
