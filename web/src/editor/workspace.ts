// The pack's texts, and the visitor's drafts of them, which the browser keeps.

import type { Drafts, TextFile } from '../protocol.ts';
import { type DraftKey, DraftStorage, originOf } from './storage.ts';

/** A draft of a file that the site has since replaced. */
export interface Outdated {
  key: DraftKey;
  text: string;
}

export class Workspace {
  readonly #files = new Map<string, TextFile>();
  readonly #drafts = new Map<string, string>();
  readonly #storage = new DraftStorage();
  /** They wait until the visitor has chosen. */
  readonly outdated = new Set<Outdated>();

  constructor(files: TextFile[]) {
    // CodeMirror ends every line with a line feed.
    for (const file of files) {
      this.#files.set(file.name, { ...file, text: file.text.replace(/\r\n?/g, '\n') });
    }
    for (const [key, text] of this.#storage.all()) {
      if (this.#isCurrent(key)) this.#drafts.set(key.name, text);
      else this.outdated.add({ key, text });
    }
  }

  /** False if the browser has refused to keep a draft. */
  get isKept(): boolean {
    return this.#storage.works;
  }

  get drafts(): Drafts {
    return Array.from(this.#drafts);
  }

  get names(): string[] {
    return Array.from(new Set([...this.#files.keys(), ...this.#drafts.keys()]));
  }

  /** The name of the show's own file. */
  get show(): string {
    return Array.from(this.#files.values()).find((file) => file.isTheShow)?.name ?? '';
  }

  has(name: string): boolean {
    return this.#files.has(name) || this.#drafts.has(name);
  }

  isEdited(name: string): boolean {
    return this.#drafts.has(name);
  }

  /** Once it is edited, it is one of the show's own files. */
  isBuiltIn(name: string): boolean {
    return Boolean(this.#files.get(name)?.isBuiltIn) && !this.isEdited(name);
  }

  /** A file that the visitor has made is empty in the pack. */
  original(name: string): string {
    return this.#files.get(name)?.text ?? '';
  }

  text(name: string): string {
    return this.#drafts.get(name) ?? this.original(name);
  }

  write(name: string, text: string): void {
    const draft = text === this.original(name) ? null : text;
    this.#take(name, draft);
    this.#storage.put({ name, origin: originOf(this.original(name)) }, draft);
  }

  discard(outdated: Outdated): void {
    this.outdated.delete(outdated);
    this.#storage.put(outdated.key, null);
  }

  /** Takes in what is typed in another tab, and then tells which file that was. */
  followOtherTabs(onChange: (name: string) => void): void {
    this.#storage.onAnotherTab((key, draft) => {
      if (!this.#isCurrent(key)) return;
      this.#take(key.name, draft);
      onChange(key.name);
    });
  }

  #isCurrent({ name, origin }: DraftKey): boolean {
    return origin === originOf(this.original(name));
  }

  #take(name: string, draft: string | null): void {
    if (draft === null) this.#drafts.delete(name);
    else this.#drafts.set(name, draft);
  }
}
