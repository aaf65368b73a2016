// <segue-show>: its attributes, properties, methods and events.

import { Playback } from '../playback/playback.ts';
import { errorOf, Wait } from '../playback/waits.ts';
import type { Order, Problem, SignalValue } from '../protocol.ts';
import { listenToInput } from './input.ts';
import css from './style.css';
import {
  followScroll,
  followSight,
  followSize,
  measureRefresh,
  reducedMotion,
} from './surroundings.ts';
import { View } from './view.ts';

export interface SegueShowEventMap extends Omit<HTMLElementEventMap, 'cuechange' | 'error'> {
  /** `cue` has changed. */
  cuechange: Event;
  /** The show cannot be played, or has refused something. */
  error: ErrorEvent;
}

const style = new CSSStyleSheet();
style.replaceSync(css);

function finite(seconds: number): number {
  if (!Number.isFinite(seconds)) throw new TypeError(`${seconds} is not a time in seconds`);
  return Math.max(seconds, 0);
}

// oxlint-disable typescript/no-unsafe-declaration-merging -- The interface only types the events.

/** Plays the pack at `src`. */
export class SegueShow extends HTMLElement {
  static readonly observedAttributes = ['src', 'poster', 'paused', 'muted', 'scroll'];

  readonly #view: View;
  #playback: Playback | undefined;
  #ready = new Wait();
  #hasBeenConnected = false;
  #cue = '';
  #isPaused = false;
  /** What has been asked for before there was a show to ask. */
  #startTime = 0;
  #startCue: string | number | undefined;
  /** They hold until `src` changes. */
  readonly #signals = new Map<string, Order>();

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: 'open' });
    shadow.adoptedStyleSheets = [style];
    this.#view = new View(this, shadow);
  }

  /** Kept when the first picture is on screen, and rejected with the error if none can be. */
  get ready(): Promise<void> {
    return this.#ready.promise;
  }

  /** Seconds into the lap. Setting it seeks. */
  get currentTime(): number {
    return this.#playback?.time ?? this.#startTime;
  }

  set currentTime(seconds: number) {
    void this.seek(seconds);
  }

  /** The seconds of one lap; NaN until the show has loaded. */
  get duration(): number {
    return this.#playback?.outline?.duration ?? NaN;
  }

  /** The name of the cue that has more of the picture; empty until the show has loaded. */
  get cue(): string {
    return this.#cue;
  }

  get paused(): boolean {
    return this.#playback?.isPaused ?? this.#isPaused;
  }

  set paused(isPaused: boolean) {
    this.#isPaused = Boolean(isPaused);
    this.#playback?.setPaused(this.#isPaused);
  }

  get muted(): boolean {
    return this.hasAttribute('muted');
  }

  set muted(isMuted: boolean) {
    this.toggleAttribute('muted', Boolean(isMuted));
  }

  get src(): string {
    return this.getAttribute('src') ?? '';
  }

  set src(url: string) {
    this.setAttribute('src', url);
  }

  /** @internal For the editor. */
  get playback(): Playback | undefined {
    return this.#playback;
  }

  play(): void {
    this.paused = false;
  }

  pause(): void {
    this.paused = true;
  }

  /** The promise is kept once that frame, or that of a later seek, is on screen. */
  seek(seconds: number): Promise<void> {
    const time = finite(seconds);
    if (this.#playback) return this.#playback.seek(time);
    this.#startTime = time;
    return this.ready;
  }

  /** Fades to a cue, by its name or its number from 1. */
  go(cue: string | number): void {
    if (this.#playback) this.#playback.sendWhenStarted({ type: 'go', cue });
    else this.#startCue = cue;
  }

  /** Gives a signal a value, as a controller does. */
  set(name: string, value: SignalValue): void {
    const order: Order = { type: 'set', name, value };
    this.#signals.set(name, order);
    this.#playback?.keep(order, `set ${name}`);
  }

  connectedCallback(): void {
    this.#takeEarlyProperties();
    this.#hasBeenConnected = true;
    if (!this.hasAttribute('tabindex')) this.tabIndex = 0;
    if (!this.#playback) this.#open();
  }

  disconnectedCallback(): void {
    // An element that is only being moved plays on.
    queueMicrotask(() => {
      if (!this.isConnected) this.#close();
    });
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    const isAnotherTry = name === 'src' && this.#playback?.hasStopped;
    if (value === old && !isAnotherTry) return;
    switch (name) {
      case 'src':
        // While an element is being upgraded, `connectedCallback` is still to come.
        if (!this.#hasBeenConnected) return;
        if (old && value !== old) this.#signals.clear();
        this.#close();
        if (this.isConnected) this.#open();
        return;
      case 'poster':
        return this.#view.setPoster(value);
      case 'muted':
        this.#playback?.keep({ type: 'mute', isMuted: this.muted });
        return this.#view.update();
      case 'scroll':
      case 'paused':
        this.paused = this.hasAttribute('paused') || this.hasAttribute('scroll');
    }
  }

  /** One that was set before the element was defined hides its setter. */
  #takeEarlyProperties(): void {
    for (const name of ['paused', 'muted', 'currentTime', 'src'] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  #open(): void {
    if (!this.src) return;
    const playback = new Playback({
      time: this.#startTime,
      isPaused: this.#isPaused || reducedMotion.matches,
      scale: Number(this.getAttribute('scale')) || undefined,
    });
    this.#playback = playback;
    playback.ready.then(this.#ready.resolve, this.#ready.reject);
    playback.keep({ type: 'mute', isMuted: this.muted });
    for (const [name, order] of this.#signals) playback.keep(order, `set ${name}`);
    if (this.#startCue !== undefined) this.go(this.#startCue);

    this.#view.show(playback);
    this.#forwardEvents(playback);
    listenToInput(this, this.#view, playback);
    followSize(this, playback);
    followSight(this, playback);
    followScroll(this, playback);
    void measureRefresh(playback);
    void playback.open(this.src);
  }

  #close(): void {
    if (!this.#playback) return;
    this.#playback.close();
    this.#playback = undefined;
    this.#view.clear();
    this.#ready = new Wait();
    this.#cue = '';
    this.#startTime = 0;
    this.#startCue = undefined;
  }

  #forwardEvents(playback: Playback): void {
    const fail = (error: Error): void => {
      this.dispatchEvent(new ErrorEvent('error', { error, message: error.message }));
    };
    const report = (problems: Problem[]): void => {
      for (const problem of problems) console.warn(problem.text);
      if (problems.some((problem) => !problem.isWarning)) fail(errorOf(problems));
    };
    playback.on('stopped', fail);
    playback.on('problems', report);
    playback.on('trouble', (problem) => report([problem]));

    let lastCue: number | undefined;
    playback.on('status', ({ cue }) => {
      this.#cue = playback.outline?.cues[cue]?.name ?? '';
      if (cue === lastCue) return;
      lastCue = cue;
      this.dispatchEvent(new Event('cuechange'));
    });
  }
}

export interface SegueShow {
  addEventListener<Name extends keyof SegueShowEventMap>(
    name: Name,
    listener: (this: SegueShow, event: SegueShowEventMap[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    name: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}
