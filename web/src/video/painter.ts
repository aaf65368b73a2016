// Turns decoded frames into bitmaps: upright, with square pixels, in sRGB, with straight alpha.

import type { VideoSample } from 'mediabunny';

export class Painter {
  readonly #canvas = new OffscreenCanvas(1, 1);
  readonly #hasAlpha: boolean;

  constructor(hasAlpha: boolean) {
    this.#hasAlpha = hasAlpha;
  }

  async paint(sample: VideoSample): Promise<ImageBitmap> {
    const { displayWidth: width, displayHeight: height } = sample;
    if (this.#canvas.width !== width) this.#canvas.width = width;
    if (this.#canvas.height !== height) this.#canvas.height = height;
    sample.draw(this.#canvas.getContext('2d')!, 0, 0, width, height);
    const bitmap = this.#canvas.transferToImageBitmap();
    if (!this.#hasAlpha) return bitmap;
    try {
      return await createImageBitmap(bitmap, { premultiplyAlpha: 'none' });
    } finally {
      bitmap.close();
    }
  }
}
