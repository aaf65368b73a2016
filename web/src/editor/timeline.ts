// The lap as a strip. A cue opens its scene, and a transition the line that times it.

import { button, make } from '../dom.ts';
import { pauseButton } from '../pause.ts';
import type { Playback } from '../playback/playback.ts';
import type { Cue, Outline, Place, Status } from '../protocol.ts';

export interface Opener {
  open(name: string): void;
  openAt(place: Place): void;
}

/** Seconds before a transition at which a click on it starts the show. */
const RUN_UP = 0.5;

function clock(seconds: number): string {
  const tenths = Math.floor(seconds * 10);
  const inMinute = ((tenths % 600) / 10).toFixed(1).padStart(4, '0');
  return `${Math.floor(tenths / 600)}:${inMinute}`;
}

function rounded(seconds: number): string {
  return `${Number(seconds.toFixed(2))} s`;
}

export class Timeline {
  readonly #time = make('span', { class: 'time' }, clock(0));
  readonly #length = make('span', { class: 'length' });
  readonly #cues = make('div', { class: 'cues' });
  readonly #scrubber = make('input', {
    type: 'range',
    step: 'any',
    value: '0',
    'aria-label': 'Time',
  });
  readonly #strip = make('div', { class: 'strip' }, this.#scrubber, this.#cues);
  readonly #playback: Playback;
  readonly #opener: Opener;

  constructor(parent: HTMLElement, playback: Playback, opener: Opener) {
    this.#playback = playback;
    this.#opener = opener;
    this.#scrubber.addEventListener('input', () => {
      playback.setPaused(true);
      void playback.seek(this.#scrubber.valueAsNumber, true);
    });
    parent.append(pauseButton(playback), make('p', {}, this.#time, this.#length), this.#strip);

    playback.on('loaded', (outline) => this.#fill(outline));
    playback.on('status', (status) => this.#follow(status));
    if (playback.outline) this.#fill(playback.outline);
    if (playback.status) this.#follow(playback.status);
  }

  #fill({ cues, span, duration }: Outline): void {
    this.#scrubber.max = `${span}`;
    this.#length.textContent = clock(duration);
    this.#strip.style.setProperty('--span', `${span}`);
    this.#cues.replaceChildren(...cues.map((cue, index) => this.#cue(cue, index + 1)));
  }

  #cue(cue: Cue, number: number): HTMLElement {
    const leaves = cue.start + cue.hold;
    const openScene = (): void => {
      void this.#playback.seek(cue.start + (this.#playback.isPaused ? cue.hold / 2 : 0), true);
      this.#opener.open(cue.file);
    };
    const hold = button(
      { class: 'hold', title: `${cue.name}, ${rounded(cue.hold)}` },
      openScene,
      cue.name,
    );
    hold.dataset.number = `${number}`;
    const element = make('div', {}, this.#placed(hold, cue.start, leaves));
    if (cue.end <= leaves) return element;

    const openTiming = (): void => {
      const middle = (leaves + cue.end) / 2;
      const time = this.#playback.isPaused ? middle : Math.max(leaves - RUN_UP, cue.start);
      void this.#playback.seek(time, true);
      if (cue.timing) this.#opener.openAt(cue.timing);
    };
    const title = `${cue.transition ?? 'Transition'}, ${rounded(cue.end - leaves)}`;
    const transition = button({ class: 'transition', title, 'aria-label': title }, openTiming);
    element.append(this.#placed(transition, leaves, cue.end));
    return element;
  }

  #placed(element: HTMLElement, from: number, to: number): HTMLElement {
    element.style.setProperty('--from', `${from}`);
    element.style.setProperty('--to', `${to}`);
    return element;
  }

  #follow({ time, cue }: Status): void {
    this.#time.textContent = clock(time);
    this.#strip.style.setProperty('--time', `${time}`);
    this.#scrubber.valueAsNumber = time;
    this.#scrubber.ariaValueText = clock(Math.floor(time));
    for (const [number, element] of Array.from(this.#cues.children).entries()) {
      element.classList.toggle('current', number === cue);
    }
  }
}
