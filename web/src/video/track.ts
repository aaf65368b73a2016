// Finds the pictures in a video file, or says why this browser cannot play them.

import {
  BufferSource,
  Input,
  type InputVideoTrack,
  MATROSKA,
  MP4,
  QTFF,
  type VideoCodec,
  WEBM,
} from 'mediabunny';
import { causeOf } from '../common.ts';

const REMEDY = 'encode it as H.264 in MP4, or VP9 in WebM';

const CODEC_NAMES: Partial<Record<VideoCodec, string>> = {
  avc: 'H.264',
  hevc: 'H.265',
  vp8: 'VP8',
  vp9: 'VP9',
  av1: 'AV1',
  prores: 'ProRes',
};

/** Its message is a whole cause, fit for the author of a show. */
export class Refusal extends Error {}

export function explain(thrown: unknown): string {
  if (thrown instanceof Refusal) return thrown.message;
  return `this browser fails to decode the video (${causeOf(thrown)}); ${REMEDY}`;
}

async function nameOfCodec(track: InputVideoTrack): Promise<string> {
  const codec = await track.getCodec();
  if (!codec) return `the codec '${await track.getInternalCodecId()}'`;
  const name = CODEC_NAMES[codec] ?? codec;
  if (codec !== 'avc' && codec !== 'vp9') return name;
  // The remedy names these two, so it must be clear that the profile or the size is at fault.
  const size = `${await track.getCodedWidth()} × ${await track.getCodedHeight()}`;
  return `this kind of ${name} (${await track.getCodecParameterString()}, ${size})`;
}

/** With no word on its colours, a small picture is BT.601, as in the program. */
async function settleColors(track: InputVideoTrack): Promise<void> {
  const config = await track.getDecoderConfig();
  if (!config || config.colorSpace?.matrix) return;
  const sides = [await track.getCodedWidth(), await track.getCodedHeight()];
  if (Math.max(...sides) > 1024 || Math.min(...sides) > 576) return;
  const colorSpace: VideoColorSpaceInit = { ...config.colorSpace, matrix: 'smpte170m' };
  track.getDecoderConfig = () => Promise.resolve({ ...config, colorSpace });
}

export async function openTrack(bytes: Uint8Array): Promise<InputVideoTrack> {
  if (!('VideoDecoder' in globalThis)) {
    throw new Refusal('this page has no video decoder; open it over HTTPS, in a recent browser');
  }
  const formats = [MP4, QTFF, WEBM, MATROSKA];
  const input = new Input({ source: new BufferSource(bytes), formats });
  if (!(await input.canRead())) {
    throw new Refusal(`this is not an MP4, QuickTime, WebM or Matroska video; ${REMEDY}`);
  }
  const track = await input.getPrimaryVideoTrack();
  if (!track) throw new Refusal('this file has no video in it, or is cut short');
  if (!(await track.canDecode())) {
    throw new Refusal(`this browser cannot decode ${await nameOfCodec(track)}; ${REMEDY}`);
  }
  await settleColors(track);
  return track;
}
