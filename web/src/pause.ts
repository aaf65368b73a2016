// The button that pauses and plays, for the element's bar and the editor's timeline.

import { button, label } from './dom.ts';
import type { Playback } from './playback/playback.ts';

export function pauseButton(playback: Playback): HTMLButtonElement {
  const element = button({ class: 'pause' }, () => playback.setPaused(!playback.isPaused));
  const update = (): void => {
    if (playback.isPaused) label(element, 'play', 'Play');
    else label(element, 'pause', 'Pause');
  };
  update();
  playback.on('status', update);
  return element;
}
