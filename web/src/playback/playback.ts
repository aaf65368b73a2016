// One pack as it plays: its download, its worker, its sound, and what the page knows of its state.

import { causeOf, Retries } from '../common.ts';
import type {
  Command,
  Drafts,
  FromWorker,
  News,
  Order,
  Outline,
  Problem,
  Status,
  TextFile,
} from '../protocol.ts';
import { Connection } from './connection.ts';
import { download, type Downloads } from './download.ts';
import { Speaker } from './speaker.ts';
import { errorOf, painted, plainProblem, Wait } from './waits.ts';

const NO_WEBGPU = 'This show needs WebGPU, which this browser does not offer.';
const NO_HTTPS = 'This show needs WebGPU, which browsers offer only over HTTPS.';

/** The events of a playback, each with its detail. */
interface Happenings {
  /** The share that has been downloaded. */
  progress: number;
  /** A new one, in place of any before. */
  canvas: HTMLCanvasElement;
  firstPicture: null;
  loaded: Outline;
  /** Those of the latest load. */
  problems: Problem[];
  trouble: Problem;
  status: Status;
  command: Command;
  thumbnail: { cue: number; picture: ImageData };
  speaker: null;
  /** Nothing can be shown. */
  stopped: Error;
}

export interface Options {
  time: number;
  isPaused: boolean;
  scale: number | undefined;
}

export class Playback {
  outline: Outline | undefined;
  status: Status | undefined;
  speaker: Speaker | undefined;
  time: number;
  isPaused: boolean;

  readonly #scale: number | undefined;
  readonly #events = new EventTarget();
  readonly #closing = new AbortController();
  readonly #ready = new Wait();
  readonly #seeks = new Map<number, Wait>();
  readonly #retries = new Retries();
  /** The latest order of each kind that a new worker must hear too. */
  readonly #standing = new Map<string, Order>();
  #connection: Connection | undefined;
  #downloads: Downloads | undefined;
  #firstOrder: Order | undefined;
  #hasPicture = false;
  #isSeen = false;
  #lastSeek = 0;
  /** A status from before this order has an outdated time. */
  #lastSteering = 0;
  /** Why no seek can be kept. */
  #failure: Error | undefined;

  constructor({ time, isPaused, scale }: Options) {
    this.time = time;
    this.isPaused = isPaused;
    this.#scale = scale;
  }

  get ready(): Promise<void> {
    return this.#ready.promise;
  }

  get hasStopped(): boolean {
    return !this.#connection && this.#failure !== undefined;
  }

  /** Aborted when it is closed. */
  get signal(): AbortSignal {
    return this.#closing.signal;
  }

  on<Name extends keyof Happenings>(name: Name, listen: (detail: Happenings[Name]) => void): void {
    const listener = (event: Event): void => listen((event as CustomEvent).detail);
    this.#events.addEventListener(name, listener, { signal: this.signal });
  }

  async open(source: string): Promise<void> {
    // Listeners that are added in the same turn hear of a failure too.
    await Promise.resolve();
    try {
      if (!('gpu' in navigator)) throw new Error(isSecureContext ? NO_WEBGPU : NO_HTTPS);
      if (!(await navigator.gpu.requestAdapter())) throw new Error(NO_WEBGPU);
      this.signal.throwIfAborted();
      this.#connect();
      const onProgress = (share: number): void => this.#tell('progress', share);
      this.#downloads = await download(new URL(source, document.baseURI), onProgress, this.signal);
      this.#start();
    } catch (error) {
      this.#stop(new Error(causeOf(error)));
    }
  }

  close(): void {
    this.#closing.abort();
    this.#stop(new DOMException('the show was removed or replaced', 'AbortError'));
  }

  /** It is dropped if no worker has started. */
  send(order: Order): void {
    if (this.#connection?.hasStarted) this.#connection.order(order);
  }

  /** Of several that come before the worker has started, the last counts. */
  sendWhenStarted(order: Order): void {
    if (this.#connection?.hasStarted) this.send(order);
    else this.#firstOrder = order;
  }

  /** Sends an order that holds until another with the same key. */
  keep(order: Order, key: string = order.type): void {
    this.#standing.set(key, order);
    this.send(order);
  }

  setSeen(isSeen: boolean): void {
    this.#isSeen = isSeen;
    this.#connection?.post({ type: 'seen', isSeen });
  }

  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.#steer({ type: 'pause', isPaused });
  }

  /** With `isPlaced`, the cues that are not on the lap lie past its end. */
  seek(seconds: number, isPlaced: boolean = false): Promise<void> {
    const wait = new Wait();
    this.time = seconds;
    if (this.#failure) {
      wait.reject(this.#failure);
    } else if (this.#connection?.hasStarted) {
      this.#lastSeek += 1;
      this.#seeks.set(this.#lastSeek, wait);
      this.#steer({ type: 'seek', seconds, isPlaced, id: this.#lastSeek });
    } else {
      // It starts there.
      this.ready.then(wait.resolve, wait.reject);
    }
    return wait.promise;
  }

  /** Also brings back a show that earlier drafts have stopped. */
  edit(drafts: Drafts): void {
    this.keep({ type: 'edit', drafts });
    this.#restartIfStopped();
  }

  async texts(): Promise<TextFile[]> {
    return (await this.#connected().ask({ type: 'askTexts' })) as TextFile[];
  }

  async packWith(drafts: Drafts): Promise<Blob> {
    return (await this.#connected().ask({ type: 'askPack', drafts })) as Blob;
  }

  #connected(): Connection {
    this.#restartIfStopped();
    if (!this.#connection) throw this.#failure ?? new Error('the show has not loaded');
    return this.#connection;
  }

  #tell<Name extends keyof Happenings>(name: Name, detail: Happenings[Name]): void {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  }

  #steer(order: Order): void {
    if (!this.#connection?.hasStarted) return;
    this.send(order);
    this.#lastSteering = this.#connection.orders;
  }

  #connect(): void {
    this.#connection = new Connection((message) => this.#hear(message));
    this.#failure = undefined;
    this.#hasPicture = false;
    this.#lastSteering = 0;
  }

  #start(): void {
    if (!this.#connection || !this.#downloads) return;
    const canvas = document.createElement('canvas');
    this.#tell('canvas', canvas);
    this.#connection.start({
      ...this.#downloads,
      canvas: canvas.transferControlToOffscreen(),
      time: this.time,
      isPaused: this.isPaused,
      scale: this.#scale,
    });
    for (const order of this.#standing.values()) this.send(order);
    if (this.#firstOrder) this.send(this.#firstOrder);
    this.#firstOrder = undefined;
    this.setSeen(this.#isSeen);
    this.#connectSound();
  }

  #restartIfStopped(): void {
    if (this.hasStopped && this.#downloads) this.#restart();
  }

  #restart(): void {
    this.#connect();
    this.#start();
    const isOffTheLap = this.time > (this.outline?.duration ?? Infinity);
    if (isOffTheLap || this.#seeks.size > 0) void this.seek(this.time, isOffTheLap);
  }

  #connectSound(): void {
    const connection = this.#connection;
    this.speaker?.newPort().then(
      (port) => connection?.post({ type: 'sound', port }),
      (error: unknown) => this.#tell('trouble', plainProblem(`no sound: ${causeOf(error)}`)),
    );
  }

  #stop(error: Error): void {
    this.#connection?.close(error);
    this.#connection = undefined;
    this.#ready.reject(error);
    this.#failSeeks(error);
    this.#tell('stopped', error);
  }

  #failSeeks(error: Error): void {
    this.#failure = error;
    for (const wait of this.#seeks.values()) wait.reject(error);
    this.#seeks.clear();
  }

  #hear(message: FromWorker): void {
    switch (message.type) {
      case 'news':
        for (const news of message.news) this.#takeNews(news, message.heard);
        return;
      case 'shown':
        return this.#keepSeeksUpTo(message.seek);
      case 'thumbnail':
        return this.#tell('thumbnail', message);
      case 'noAdapter':
        return this.#stop(new Error(NO_WEBGPU));
      case 'crashed':
        return this.#survive(message.cause);
    }
  }

  /** Goes on in a new worker, without the drafts, as they are the likely cause. */
  #survive(cause: string): void {
    const error = new Error(`the player has failed: ${cause}`);
    this.#standing.delete('edit');
    if (!this.#hasPicture || !this.#retries.allowsAnother()) return this.#stop(error);
    this.#connection?.close(error);
    this.#restart();
    this.#tell('trouble', plainProblem(error.message));
  }

  #keepSeeksUpTo(shown: number): void {
    if (!this.#hasPicture) {
      this.#hasPicture = true;
      this.#tell('firstPicture', null);
      void painted().then(this.#ready.resolve);
    }
    for (const [id, wait] of this.#seeks) {
      if (id > shown) break;
      this.#seeks.delete(id);
      void painted().then(wait.resolve);
    }
  }

  #takeNews(news: News, heard: number): void {
    switch (news.type) {
      case 'loaded':
        return this.#takeOutline(news.outline, news.problems);
      case 'failed':
        if (!this.outline) return this.#stop(errorOf(news.problems));
        if (!this.outline.isWhole) this.#failSeeks(errorOf(news.problems));
        return this.#tell('problems', news.problems);
      case 'trouble':
        return this.#tell('trouble', news.problem);
      case 'seekRefused':
        this.#seeks.get(news.id)?.reject(new Error('this device cannot draw that cue'));
        return void this.#seeks.delete(news.id);
      case 'command':
        return this.#tell('command', news.name);
      case 'status':
        if (heard < this.#lastSteering) return;
        this.status = news;
        this.isPaused = news.isPaused;
        // A seek may still be waiting for its cue.
        if (this.#seeks.size === 0) this.time = news.time;
        return this.#tell('status', news);
    }
  }

  #takeOutline(outline: Outline, warnings: Problem[]): void {
    this.outline = outline;
    this.#failure = undefined;
    if (outline.hasSound && !this.speaker) {
      const send = (order: Order): void => this.send(order);
      this.speaker = new Speaker(send, () => this.#tell('speaker', null), this.signal);
      this.#connectSound();
    }
    this.#tell('loaded', outline);
    if (outline.isWhole) this.#tell('problems', warnings);
  }
}
