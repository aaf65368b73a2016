// The timing loop.
import { REVISION, WebGLRenderer } from 'three';
import { BACKGROUND, HEIGHT, STEP, WIDTH } from './stage.js';

const WARM_UP = 10;

/**
 * Builds a scene, and returns the function that draws it at a time.
 * @typedef {(renderer: WebGLRenderer, variant?: string) => (seconds: number) => void} Workload
 */

/** @typedef {Awaited<ReturnType<typeof measure>>} Figures */

/**
 * @param {Workload} create
 * @param {number} frames How many to time, after the warm-up.
 * @param {boolean} shot Whether to return the last one, as a base64 PNG.
 * @param {boolean} onScreen Whether each is shown. Otherwise neither vsync nor the compositor takes part.
 */
export async function measure(create, frames, shot, onScreen) {
  const renderer = new WebGLRenderer({ antialias: false, powerPreference: 'high-performance' });
  renderer.setSize(WIDTH, HEIGHT);
  renderer.setClearColor(BACKGROUND);
  document.body.append(renderer.domElement);
  const gl = renderer.getContext();
  const draw = create(renderer);

  const pixel = new Uint8Array(4);
  const times = [];
  let firstFrame = 0;
  for (let frame = 0; frame < WARM_UP + frames; frame++) {
    const start = performance.now();
    draw(frame * STEP);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel); // Waits for the frame to finish.
    if (onScreen) await new Promise(requestAnimationFrame);
    const end = performance.now();
    if (frame === 0) firstFrame = end;
    if (frame >= WARM_UP) times.push(end - start);
  }
  const error = gl.getError();
  if (error !== gl.NO_ERROR) throw new Error(`WebGL error 0x${error.toString(16)}`);

  times.sort((a, b) => a - b);
  const debug = gl.getExtension('WEBGL_debug_renderer_info');
  /** @param {number} ms */
  const round = (ms) => Number(ms.toFixed(1));
  return {
    renderer: gl.getParameter(debug?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
    three: `r${REVISION}`,
    frames,
    median_ms: round((times[(frames - 1) >> 1] + times[frames >> 1]) / 2),
    p95_ms: round(times[Math.ceil(0.95 * frames) - 1]),
    first_frame_ms: round(firstFrame),
    png: shot ? renderer.domElement.toDataURL().split(',')[1] : undefined,
  };
}
