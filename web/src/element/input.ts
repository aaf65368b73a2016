// Hands pointers and keys to a playback, and leaves to the page what the page needs.

import type { Playback } from '../playback/playback.ts';
import type { Outline, PointerPhase } from '../protocol.ts';
import type { View } from './view.ts';

/** Keys as links name them, that would otherwise scroll the page or search it. */
const SHOWS_KEYS = /^(left|right|pageup|pagedown|space|[1-9mvf,.])$/;
const PIXELS_PER_LINE = 20;

function takesKey(outline: Outline, key: string): boolean {
  const name = key === ' ' ? 'space' : key.replace('Arrow', '').toLowerCase();
  // Tab must always lead out of the element.
  if (name === 'tab') return false;
  return outline.linkKeys.includes(name) || (outline.hasKeys && SHOWS_KEYS.test(name));
}

export function listenToInput(element: HTMLElement, view: View, playback: Playback): void {
  listenToPointers(element, view, playback);
  listenToKeys(element, view, playback);
}

function listenToPointers(element: HTMLElement, view: View, playback: Playback): void {
  const { signal } = playback;
  const { stage } = view;
  const send = (phase: PointerPhase, event: PointerEvent): void => {
    const finger = event.pointerType === 'mouse' ? {} : { finger: event.pointerId };
    const time = event.timeStamp / 1000;
    playback.send({ type: 'pointer', phase, ...finger, x: event.offsetX, y: event.offsetY, time });
    view.wake();
  };
  const listeners: Record<string, (event: PointerEvent) => void> = {
    pointermove: (event) => send('move', event),
    pointerdown: (event) => {
      if (event.button !== 0) return;
      stage.setPointerCapture(event.pointerId);
      send('down', event);
    },
    // Where scrolling sets the time, a click does not.
    pointerup: (event) => send(element.hasAttribute('scroll') ? 'cancel' : 'up', event),
    pointercancel: (event) => send('cancel', event),
    pointerleave: (event) => {
      if (event.pointerType === 'mouse') send('leave', event);
    },
  };
  for (const [name, listener] of Object.entries(listeners)) {
    stage.addEventListener(name, listener as EventListener, { signal });
  }

  const zoom = (event: WheelEvent): void => {
    const ownsGestures = getComputedStyle(element).touchAction === 'none';
    if (!playback.outline?.mayOrbit || !(ownsGestures || event.ctrlKey)) return;
    event.preventDefault();
    const y = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
    playback.send({ type: 'pointer', phase: 'wheel', x: 0, y, time: event.timeStamp / 1000 });
  };
  stage.addEventListener('wheel', zoom, { passive: false, signal });
}

function listenToKeys(element: HTMLElement, view: View, playback: Playback): void {
  const press = (event: KeyboardEvent): void => {
    const { key } = event;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const pressesAButton =
      event.composedPath()[0] instanceof HTMLButtonElement && (key === ' ' || key === 'Enter');
    if (!playback.outline || isShortcut || pressesAButton || element.hasAttribute('scroll')) return;
    if (takesKey(playback.outline, key)) event.preventDefault();
    playback.send({ type: 'key', name: key, isRepeat: event.repeat });
    view.wake();
  };
  element.addEventListener('keydown', press, { signal: playback.signal });
}
