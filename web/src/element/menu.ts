// The scene menu: the scenes as thumbnails to click, over a softened picture.

import { button, label, make } from '../dom.ts';
import type { Playback } from '../playback/playback.ts';
import type { Outline } from '../protocol.ts';

/** A cell's height over its width, and its narrowest and widest in CSS pixels. */
const SHAPE = 0.7;
const NARROWEST = 110;
const WIDEST = 340;
/** Of the element's width and height. */
const ROOM = 0.9;
const LIKING_FOR_FULL_ROWS = 1.25;

/** As many columns as make the thumbnails largest. */
function grid(count: number, width: number, height: number): { columns: number; cell: number } {
  let best = { columns: 1, cell: 0, merit: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const fitsDown = height / Math.ceil(count / columns) / SHAPE;
    const cell = Math.min(width / columns, fitsDown, WIDEST);
    const merit = cell * (count % columns === 0 ? LIKING_FOR_FULL_ROWS : 1);
    if (merit >= best.merit) best = { columns, cell, merit };
  }
  if (best.cell >= NARROWEST) return best;
  // It scrolls.
  return { columns: Math.max(Math.floor(width / NARROWEST), 1), cell: NARROWEST };
}

export class Menu {
  readonly element = make('nav', { class: 'menu', part: 'menu', 'aria-label': 'Scenes' });
  readonly #cells = make('div', { class: 'cells' });
  readonly #playback: Playback;
  readonly #host: HTMLElement;
  /** By cue. Those of the show before a reload stay until new ones are drawn. */
  readonly #thumbnails = new Map<number, HTMLCanvasElement>();
  isOpen = false;

  constructor(playback: Playback, host: HTMLElement) {
    this.#playback = playback;
    this.#host = host;
    this.element.inert = true;
    const close = button({ class: 'close' }, () => this.setOpen(false));
    label(close, 'close', 'Close');
    this.element.append(this.#cells, close);
    this.element.addEventListener('click', () => this.setOpen(false));
    playback.on('loaded', () => this.#fill());
    playback.on('status', () => this.#markCurrent());
    playback.on('thumbnail', ({ cue, picture }) => {
      const canvas = this.#thumbnail(cue);
      canvas.width = picture.width;
      canvas.height = picture.height;
      canvas.getContext('2d')?.putImageData(picture, 0, 0);
    });
    addEventListener('resize', () => this.#arrange(), { signal: playback.signal });
  }

  setOpen(isOpen: boolean): void {
    if (isOpen === this.isOpen) return;
    this.isOpen = isOpen;
    this.#playback.keep({ type: 'menu', isOpen });
    if (!isOpen && this.element.matches(':focus-within')) this.#host.focus({ preventScroll: true });
    this.element.inert = !isOpen;
    this.#fill();
    if (!isOpen) return;
    this.#cells.querySelector<HTMLElement>('[aria-current=true]')?.focus({ preventScroll: true });
  }

  #thumbnail(cue: number): HTMLCanvasElement {
    const canvas = this.#thumbnails.get(cue) ?? make('canvas', { width: '16', height: '9' });
    this.#thumbnails.set(cue, canvas);
    return canvas;
  }

  #cell({ cues }: Outline, cue: number, number: number): HTMLElement {
    const go = (): void => this.#playback.send({ type: 'scene', number });
    const name = make('span', {}, make('b', {}, `${number + 1}`), ` ${cues[cue]?.name}`);
    return button({}, go, this.#thumbnail(cue), name);
  }

  #fill(): void {
    const { outline } = this.#playback;
    if (!this.isOpen || !outline) return;
    const hadFocus = this.element.matches(':focus-within');
    const cells = outline.scenes.map((cue, number) => this.#cell(outline, cue, number));
    this.#cells.replaceChildren(...cells);
    if (hadFocus) cells[this.#playback.status?.scene ?? 0]?.focus({ preventScroll: true });
    this.#arrange();
    this.#markCurrent();
  }

  #arrange(): void {
    const { clientWidth, clientHeight } = this.#host;
    const { columns, cell } = grid(
      this.#cells.children.length,
      ROOM * clientWidth,
      ROOM * clientHeight,
    );
    this.#cells.style.setProperty('--columns', `${columns}`);
    this.#cells.style.setProperty('--cell', `${cell}px`);
  }

  #markCurrent(): void {
    if (!this.isOpen) return;
    for (const [number, cell] of Array.from(this.#cells.children).entries()) {
      cell.ariaCurrent = `${number === this.#playback.status?.scene}`;
    }
  }
}
