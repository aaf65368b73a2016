// Tells a playback what the page does to its element: its size, whether it is seen, and scrolling.

import type { Playback } from '../playback/playback.ts';
import type { Pair } from '../protocol.ts';

export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** The lap's very end is its start again. */
const BEFORE_THE_END = 0.001;
const SLOWEST_REFRESH = 1 / 24;
const MEASURED_FRAMES = 20;

/** The canvas is sized in CSS, so its pixels never change the element's size. */
export function followSize(element: HTMLElement, playback: Playback): void {
  const { signal } = playback;
  const measure = (): void => {
    const logical: Pair = [element.clientWidth, element.clientHeight];
    const pixels = logical.map((side) => Math.round(side * devicePixelRatio)) as Pair;
    playback.keep({ type: 'size', pixels, logical });
  };
  const awaitAnotherRatio = (): void => {
    measure();
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', awaitAnotherRatio, { once: true, signal });
  };
  awaitAnotherRatio();
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
}

/** A display, or a phone that saves power, may give fewer than 60 frames a second. */
export async function measureRefresh(playback: Playback): Promise<void> {
  let shortest = SLOWEST_REFRESH;
  let last = await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < MEASURED_FRAMES; frame++) {
    const time = await new Promise(requestAnimationFrame);
    shortest = Math.min(shortest, (time - last) / 1000);
    last = time;
  }
  playback.keep({ type: 'refresh', seconds: shortest });
}

export function followSight(element: HTMLElement, playback: Playback): void {
  const { signal } = playback;
  let isOnScreen = false;
  const tell = (): void => playback.setSeen(isOnScreen && !document.hidden);
  const observer = new IntersectionObserver((entries) => {
    isOnScreen = entries.at(-1)?.isIntersecting ?? false;
    tell();
  });
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
  document.addEventListener('visibilitychange', tell, { signal });

  const tellOfMotion = (): void => {
    playback.keep({ type: 'reduceMotion', isOn: reducedMotion.matches });
    if (reducedMotion.matches) playback.setPaused(true);
  };
  tellOfMotion();
  reducedMotion.addEventListener('change', tellOfMotion, { signal });
}

/** The top of the page is the lap's start, and the bottom its end. */
export function followScroll(element: HTMLElement, playback: Playback): void {
  const { signal } = playback;
  const seek = (): void => {
    const page = document.scrollingElement;
    if (!element.hasAttribute('scroll') || !page || !playback.outline) return;
    const share = page.scrollTop / Math.max(page.scrollHeight - page.clientHeight, 1);
    const end = Math.max(playback.outline.duration - BEFORE_THE_END, 0);
    void playback.seek(Math.min(Math.max(share, 0), 1) * end);
  };
  addEventListener('scroll', seek, { passive: true, signal });
  addEventListener('resize', seek, { signal });
  playback.on('loaded', seek);
}
