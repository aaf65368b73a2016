// Plays what the worker has mixed, each sample at the frame that it was mixed for.

import type { Sound } from '../sound.ts';

/** Frames over which it fades out when nothing has come in time, and back in. */
const FADE = 240;

class Speaker extends AudioWorkletProcessor implements AudioWorkletProcessorImpl {
  readonly #queue: Sound[] = [];
  #gain = 0;
  #left = 0;
  #right = 0;

  constructor() {
    super();
    // A worker that takes over sends a port of its own.
    this.port.onmessage = ({ data: port }: MessageEvent<MessagePort>): void => {
      this.#queue.length = 0;
      port.onmessage = ({ data }: MessageEvent<Sound>): void => void this.#queue.push(data);
    };
  }

  process(_inputs: Float32Array[][], outputs: Float32Array[][]): boolean {
    const [left, right] = outputs[0] as [Float32Array, Float32Array];
    for (let index = 0; index < left.length; index++) {
      const change = this.#take(currentFrame + index) ? 1 : -1;
      this.#gain = Math.min(Math.max(this.#gain + change / FADE, 0), 1);
      left[index] = this.#gain * this.#left;
      right[index] = this.#gain * this.#right;
    }
    return true;
  }

  /** Returns whether there was a sample for that frame. If not, the last one is held. */
  #take(frame: number): boolean {
    let sound = this.#queue[0];
    while (sound && frame >= sound.start + sound.samples.length / 2) {
      this.#queue.shift();
      sound = this.#queue[0];
    }
    if (!sound || frame < sound.start) return false;
    const offset = 2 * (frame - sound.start);
    this.#left = sound.samples[offset] ?? 0;
    this.#right = sound.samples[offset + 1] ?? 0;
    return true;
  }
}

registerProcessor('segue-speaker', Speaker);
