// What the worker sends to the audio worklet.

export const SAMPLE_RATE = 48_000;

export interface Sound {
  /** The audio context's frame at which it begins. */
  start: number;
  /** Left and right in turn. */
  samples: Float32Array;
}
