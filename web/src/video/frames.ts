// When each frame of a video is shown, and where a decoder can begin.
//
// A *place* numbers the frames from 0 in the order of showing. It counts on through every lap
// of a loop, so the loop point is a step like any other.

import { type EncodedPacket, EncodedPacketSink, type InputVideoTrack } from 'mediabunny';
import { Refusal } from './track.ts';

/** A time that rounding has put just before a frame still gets that frame. */
const SLACK = 1e-6;
/** The file is in memory, so a long one would be read without a pause for drawing. */
const PACKETS_A_TASK = 2000;

/** The index of the last number that is not above the limit, or else 0. */
function lastUpTo(ascending: number[], limit: number): number {
  let low = 0;
  let high = ascending.length;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (ascending[middle]! <= limit) low = middle;
    else high = middle;
  }
  return low;
}

/** In the order of showing, and without their data. */
async function readPackets(track: InputVideoTrack): Promise<EncodedPacket[]> {
  const sink = new EncodedPacketSink(track);
  const packets = [];
  for await (const packet of sink.packets(undefined, undefined, { metadataOnly: true })) {
    packets.push(packet);
    if (packets.length % PACKETS_A_TASK === 0) await new Promise((go) => setTimeout(go));
  }
  return packets.toSorted((a, b) => a.timestamp - b.timestamp);
}

export class Frames {
  readonly #timestamps: number[];
  /** The places of the first lap's key frames. */
  readonly #keys: number[];
  readonly #duration: number;

  static async read(track: InputVideoTrack): Promise<Frames> {
    const packets = await readPackets(track);
    // Nothing can be decoded before the first key frame, and what lies before 0 is trimmed off.
    const firstKey = packets.find((packet) => packet.type === 'key');
    const start = Math.max(firstKey?.timestamp ?? Infinity, 0);
    const shown = packets.filter((packet) => packet.timestamp >= start);
    if (shown.length === 0) throw new Refusal('this video has no frames, or is cut short');
    return new Frames(shown);
  }

  private constructor(packets: EncodedPacket[]) {
    this.#timestamps = packets.map((packet) => packet.timestamp);
    this.#keys = packets.flatMap(({ type }, place) => (type === 'key' || !place ? [place] : []));
    const last = packets.at(-1)!;
    // Matroska need not say how long its last frame lasts.
    const lastDuration = last.duration || last.timestamp - (packets.at(-2) ?? last).timestamp;
    this.#duration = last.timestamp + lastDuration - this.timestampOf(0);
  }

  get count(): number {
    return this.#timestamps.length;
  }

  /** A still picture would only be decoded over and over. */
  get canLoop(): boolean {
    return this.timestampOf(this.count - 1) > this.timestampOf(0);
  }

  /** `seconds` count from the first frame. */
  placeAt(seconds: number, loops: boolean): number {
    const time = seconds + SLACK;
    const laps = loops ? Math.floor(time / this.#duration) : 0;
    const timestamp = this.timestampOf(0) + time - laps * this.#duration;
    return laps * this.count + lastUpTo(this.#timestamps, timestamp);
  }

  timestampOf(place: number): number {
    return this.#timestamps[place % this.count]!;
  }

  /** The place of the last key frame that is not after this one. */
  keyOf(place: number): number {
    const inLap = place % this.count;
    return place - inLap + this.#keys[lastUpTo(this.#keys, inLap)]!;
  }
}
