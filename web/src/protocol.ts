// What the page and its worker tell each other. Rust's side is in src/web/orders.rs and news.rs.

/** A number, a switch, a vector, or a text such as a colour. */
export type SignalValue = number | boolean | string | number[];

/** Files' names, each with the text that stands in for the pack's. */
export type Drafts = [name: string, text: string][];

export type Pair = [x: number, y: number];

export type PointerPhase = 'move' | 'down' | 'up' | 'cancel' | 'leave' | 'wheel';

export type Order =
  | { type: 'size'; pixels: Pair; logical: Pair }
  | { type: 'refresh'; seconds: number }
  | { type: 'pointer'; phase: PointerPhase; finger?: number; x: number; y: number; time: number }
  | { type: 'key'; name: string; isRepeat: boolean }
  | { type: 'pause'; isPaused: boolean }
  | { type: 'reduceMotion'; isOn: boolean }
  | { type: 'seek'; seconds: number; isPlaced: boolean; id: number }
  | { type: 'go'; cue: string | number }
  | { type: 'scene'; number: number }
  | { type: 'set'; name: string; value: SignalValue }
  | { type: 'menu'; isOpen: boolean }
  | { type: 'speaker'; origin: number; latency: number }
  | { type: 'mute'; isMuted: boolean }
  | { type: 'edit'; drafts: Drafts };

/** A stretch of one line. The line counts from 1, and the columns from 0. */
export interface Place {
  file: string;
  line: number;
  from: number;
  to: number;
}

export interface Problem {
  message: string;
  hint: string | null;
  isWarning: boolean;
  place: Place | null;
  /** All of it, as the command prints it. */
  text: string;
}

export interface Cue {
  name: string;
  /** Its scene's. */
  file: string;
  start: number;
  hold: number;
  end: number;
  transition: string | null;
  /** Where its transition is written or, if nowhere, the cue itself. */
  timing: Place | null;
  mayClick: boolean;
}

export interface Outline {
  title: string;
  /** Every cue has loaded. */
  isWhole: boolean;
  duration: number;
  /** The lap, and the cues that lie after it. */
  span: number;
  cues: Cue[];
  /** The first cue of each. */
  scenes: number[];
  hasSound: boolean;
  mayOrbit: boolean;
  hasKeys: boolean;
  linkKeys: string[];
}

export interface Status {
  time: number;
  isPaused: boolean;
  cue: number;
  scene: number;
  toward: [scene: number, progress: number] | null;
  isOverLink: boolean;
  scale: number;
  captions: string[];
}

export type Command = 'mute' | 'menu' | 'fullscreen' | 'back';

export type News =
  | { type: 'loaded'; outline: Outline; problems: Problem[] }
  | { type: 'failed'; problems: Problem[] }
  | { type: 'trouble'; problem: Problem }
  | { type: 'seekRefused'; id: number }
  | ({ type: 'status' } & Status)
  | { type: 'command'; name: Command };

/** A file that an editor can change. */
export interface TextFile {
  name: string;
  text: string;
  isTheShow: boolean;
  isBuiltIn: boolean;
}

/** All that a worker needs to begin. */
export interface Start {
  module: WebAssembly.Module;
  pack: Blob;
  canvas: OffscreenCanvas;
  time: number;
  isPaused: boolean;
  scale: number | undefined;
}

export type ToWorker =
  | ({ type: 'start' } & Start)
  | { type: 'order'; order: Order; number: number; sent: number }
  | { type: 'seen'; isSeen: boolean }
  | { type: 'sound'; port: MessagePort }
  | { type: 'askTexts' }
  | { type: 'askPack'; drafts: Drafts };

export type FromWorker =
  /** `heard` is the number of the last order that it has obeyed. */
  | { type: 'news'; news: News[]; heard: number }
  /** The GPU has finished a picture: the first, or that of this seek. */
  | { type: 'shown'; seek: number }
  | { type: 'thumbnail'; cue: number; picture: ImageData }
  | { type: 'answer'; value: TextFile[] | Blob | Error }
  | { type: 'noAdapter' }
  /** It can do nothing more. */
  | { type: 'crashed'; cause: string };
