// The hint, the scenes' dots and the buttons beside them. They fade while nobody touches the show.

import { button, label, make } from '../dom.ts';
import { pauseButton } from '../pause.ts';
import type { Playback } from '../playback/playback.ts';
import type { Command, Outline, Status } from '../protocol.ts';
import { reducedMotion } from './surroundings.ts';

export type Host = HTMLElement & { muted: boolean };

const GREETING_MS = 7000;
const AWAKE_MS = 3000;
/** With more scenes than this, or too little room, a count stands in for the dots. */
const MOST_DOTS = 40;
const DOT_WIDTH = 16;
const BUTTONS_WIDTH = 200;

function hint(outline: Outline, status: Status | undefined): string[] {
  const isTouched = matchMedia('(pointer: coarse)').matches;
  const hasScenes = outline.scenes.length > 1;
  const mayClick = outline.cues[status?.cue ?? 0]?.mayClick ?? false;
  const hasKeys = outline.hasKeys && !isTouched;
  const phrases: [boolean, string][] = [
    [hasScenes && mayClick, isTouched ? 'Tap: next' : 'Click: next'],
    [outline.mayOrbit, 'Drag: orbit'],
    [hasKeys, 'Space: pause'],
    [hasKeys && hasScenes, 'M: scenes'],
    [hasKeys && outline.hasSound, 'V: mute'],
    [hasKeys && document.fullscreenEnabled, 'F: fullscreen'],
  ];
  return phrases.filter(([applies]) => applies).map(([, text]) => text);
}

export class Bar {
  readonly element = make('div', { class: 'bar', part: 'controls' });
  readonly #hint = make('p', { class: 'hint' });
  readonly #dots = make('div', { class: 'dots', 'aria-hidden': 'true' });
  readonly #count = make('span', { class: 'count' });
  readonly #pause: HTMLButtonElement;
  readonly #menu: HTMLButtonElement;
  readonly #speaker: HTMLButtonElement;
  readonly #fullscreen: HTMLButtonElement;
  readonly #playback: Playback;
  readonly #host: Host;
  #awakeUntil = 0;
  #sleep: number | undefined;

  constructor(playback: Playback, host: Host, obey: (command: Command) => void) {
    this.#playback = playback;
    this.#host = host;
    this.#pause = pauseButton(playback);
    this.#menu = button({}, () => obey('menu'));
    this.#speaker = button({}, () => obey('mute'));
    this.#fullscreen = button({}, () => obey('fullscreen'));
    label(this.#menu, 'menu', 'Scenes');
    label(this.#fullscreen, 'fullscreen', 'Fullscreen');
    const plate = make('div', { class: 'plate' }, this.#pause, this.#dots, this.#count);
    plate.append(this.#menu, this.#speaker, this.#fullscreen);
    plate.addEventListener('click', ({ detail: clicks }) => {
      // After a pointer's click, Space still pauses.
      if (clicks > 0 && plate.matches(':focus-within')) host.focus({ preventScroll: true });
      this.wake();
    });
    this.element.append(this.#hint, plate);

    playback.on('loaded', (outline) => this.#makeDots(outline));
    playback.on('firstPicture', () => this.#greet());
    playback.on('status', () => this.update());
    playback.on('speaker', () => this.update());
    const observer = new ResizeObserver(() => this.#fitDots());
    observer.observe(host);
    playback.signal.addEventListener('abort', () => observer.disconnect());
  }

  wake(milliseconds: number = AWAKE_MS): void {
    this.#awakeUntil = Math.max(this.#awakeUntil, performance.now() + milliseconds);
    this.element.classList.add('awake');
    clearTimeout(this.#sleep);
    const sleep = (): void => this.element.classList.remove('awake');
    this.#sleep = setTimeout(sleep, this.#awakeUntil - performance.now());
  }

  update(): void {
    const { outline, status, speaker, isPaused } = this.#playback;
    if (!outline || !status) return;
    const isSilenced = !this.#host.muted && outline.hasSound && Boolean(speaker?.isBlocked);
    const isHeldStill = isPaused && reducedMotion.matches;
    // It stays while it offers what the browser has held back.
    this.element.classList.toggle('offering', isSilenced || isHeldStill);

    this.#pause.hidden = !outline.hasKeys && !reducedMotion.matches;
    this.#menu.hidden = !outline.hasKeys || outline.scenes.length < 2;
    this.#speaker.hidden = !outline.hasSound;
    this.#fullscreen.hidden = !outline.hasKeys || !document.fullscreenEnabled;
    this.#dots.inert = !outline.hasKeys;
    if (isSilenced || this.#host.muted) label(this.#speaker, 'silence', 'Turn the sound on');
    else label(this.#speaker, 'sound', 'Turn the sound off');
    this.#lightDots(outline, status);
  }

  #greet(): void {
    const { outline, status } = this.#playback;
    if (!outline) return;
    this.#hint.replaceChildren(...hint(outline, status).map((text) => make('span', {}, text)));
    this.#hint.classList.add('greeting');
    setTimeout(() => this.#hint.classList.remove('greeting'), GREETING_MS);
    this.wake(GREETING_MS);
  }

  /** The keyboard reaches the scenes through the menu. */
  #makeDots({ scenes, cues }: Outline): void {
    const dot = (cue: number, number: number): HTMLElement => {
      const element = make('span', { title: cues[cue]?.name ?? '' });
      element.addEventListener('click', () => this.#playback.send({ type: 'scene', number }));
      return element;
    };
    this.#dots.replaceChildren(...(scenes.length > MOST_DOTS ? [] : scenes.map(dot)));
    this.#fitDots();
  }

  #fitDots(): void {
    const count = this.#playback.outline?.scenes.length ?? 0;
    const room = this.#host.clientWidth - BUTTONS_WIDTH;
    const fit = count <= MOST_DOTS && count * DOT_WIDTH <= room;
    this.#dots.hidden = count < 2 || !fit;
    this.#count.hidden = count < 2 || fit;
  }

  #lightDots({ scenes }: Outline, { scene, toward }: Status): void {
    const count = `${scene + 1} / ${scenes.length}`;
    if (this.#count.textContent !== count) this.#count.textContent = count;
    const [coming, progress] = toward ?? [scene, 0];
    for (const [number, dot] of this.#dots.querySelectorAll('span').entries()) {
      const lit = (number === scene ? 1 - progress : 0) + (number === coming ? progress : 0);
      dot.style.setProperty('--lit', lit.toFixed(2));
    }
  }
}
