// All that is inside the element: the canvas, the poster over it until it has a picture, and the
// interface.

import { make } from '../dom.ts';
import type { Playback } from '../playback/playback.ts';
import { errorOf } from '../playback/waits.ts';
import type { Command, Problem, Status } from '../protocol.ts';
import { Bar, type Host } from './bar.ts';
import { Menu } from './menu.ts';

export class View {
  /** It holds the canvas, and takes the pointer. */
  readonly stage = make('div', { class: 'stage' });
  readonly #poster = make('img', { class: 'poster', part: 'poster', alt: '', hidden: '' });
  readonly #progress = make('progress');
  readonly #loading = make(
    'label',
    { class: 'loading', part: 'progress' },
    'Loading',
    this.#progress,
  );
  readonly #message = make('p', { class: 'message', part: 'message', role: 'alert' });
  readonly #banner = make('pre', { class: 'banner', part: 'banner', role: 'alert' });
  readonly #captions = make('div', { class: 'captions', 'aria-live': 'polite' });
  readonly #frame = make('div', { class: 'frame' });
  readonly #host: Host;
  readonly #internals: ElementInternals;
  #controls: { bar: Bar; menu: Menu } | undefined;

  constructor(host: Host, shadow: ShadowRoot) {
    this.#host = host;
    this.#internals = host.attachInternals();
    this.#internals.role = 'group';
    this.#internals.ariaRoleDescription = 'show';
    this.#frame.append(this.stage, this.#poster, this.#loading, this.#message);
    this.#frame.append(this.#banner, this.#captions);
    shadow.append(this.#frame);
    this.clear();
  }

  setPoster(url: string | null): void {
    this.#poster.hidden = !url;
    if (url) this.#poster.src = url;
  }

  clear(): void {
    this.#frame.dataset.state = 'empty';
    for (const part of [this.stage, this.#message, this.#banner, this.#captions]) {
      part.replaceChildren();
    }
    this.#controls?.bar.element.remove();
    this.#controls?.menu.element.remove();
    this.#controls = undefined;
  }

  show(playback: Playback): void {
    const menu = new Menu(playback, this.#host);
    const obey = (command: Command): void => this.#obey(command, playback, menu);
    const bar = new Bar(playback, this.#host, obey);
    this.#controls = { bar, menu };
    this.#frame.append(bar.element, menu.element);
    this.#frame.dataset.state = 'loading';
    this.#progress.value = 0;

    playback.on('progress', (share) => {
      // What is left is compiling, which cannot be counted.
      if (share < 1) this.#progress.value = share;
      else this.#progress.removeAttribute('value');
    });
    playback.on('canvas', (canvas) => this.stage.replaceChildren(canvas));
    playback.on('firstPicture', () => {
      this.#frame.dataset.state = 'playing';
      this.#message.replaceChildren();
    });
    playback.on('stopped', (error) => {
      this.#frame.dataset.state = 'stopped';
      this.#message.textContent = error.message;
    });
    playback.on('loaded', ({ title }) => (this.#internals.ariaLabel = title));
    playback.on('problems', (problems) => this.#showErrors(problems));
    playback.on('status', (status) => this.#showStatus(status));
    playback.on('command', obey);
  }

  /** Somebody has touched the show. */
  wake(): void {
    this.#controls?.bar.wake();
  }

  update(): void {
    this.#controls?.bar.update();
  }

  #showErrors(problems: Problem[]): void {
    this.#banner.textContent = errorOf(problems).message;
  }

  #showStatus({ isOverLink, captions }: Status): void {
    this.stage.classList.toggle('over-link', isOverLink);
    // A screen reader reads what is added, so a caption that stays is left alone.
    const fresh = new Set(captions);
    for (const shown of Array.from(this.#captions.children)) {
      if (!fresh.delete(shown.textContent)) shown.remove();
    }
    for (const caption of fresh) this.#captions.append(make('p', {}, caption));
  }

  #obey(command: Command, playback: Playback, menu: Menu): void {
    switch (command) {
      case 'mute':
        this.#host.muted = !this.#host.muted && !playback.speaker?.wasJustAllowed;
        return;
      case 'menu':
        return menu.setOpen(!menu.isOpen);
      case 'back':
        return menu.setOpen(false);
      case 'fullscreen': {
        const isFull = this.#host.matches(':fullscreen');
        const switched = isFull ? document.exitFullscreen() : this.#host.requestFullscreen();
        switched.catch((error: unknown) => console.warn(error));
      }
    }
  }
}
