// A video file that this browser can play. Its reels share it.

import { type InputVideoTrack, type VideoSample, VideoSampleSink } from 'mediabunny';
import { Frames } from './frames.ts';
import { explain, openTrack } from './track.ts';

export class Footage {
  readonly frames: Frames;
  readonly hasAlpha: boolean;
  readonly #sink: VideoSampleSink;

  /** What it throws says what to do. */
  static async open(bytes: Uint8Array): Promise<Footage> {
    try {
      const track = await openTrack(bytes);
      return new Footage(track, await Frames.read(track), await track.canBeTransparent());
    } catch (cause) {
      throw new Error(explain(cause), { cause });
    }
  }

  private constructor(track: InputVideoTrack, frames: Frames, hasAlpha: boolean) {
    this.frames = frames;
    this.hasAlpha = hasAlpha;
    this.#sink = new VideoSampleSink(track);
  }

  /** Opens a decoder, which gives a sample for each place, or null where the file lacks it. */
  decodeFrom(place: number, loops: boolean): AsyncGenerator<VideoSample | null, void> {
    // Unlike `samples`, this keeps its decoder across the loop point.
    return this.#sink.samplesAtTimestamps(this.#timestampsFrom(place, loops));
  }

  *#timestampsFrom(start: number, loops: boolean): Generator<number> {
    const end = loops ? Infinity : this.frames.count;
    for (let place = start; place < end; place++) yield this.frames.timestampOf(place);
  }
}
