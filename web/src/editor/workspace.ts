// The pack's texts, and the visitor's drafts of them, which the browser keeps.

import type { Drafts, TextFile } from '../protocol.ts';

/** Each draft has a key of its own, so that two tabs do not undo each other's other files. */
const PREFIX = `segue draft ${new URL('.', location.href).pathname} `;

export class Workspace {
  readonly #files = new Map<string, TextFile>();
  readonly #drafts = new Map<string, string>();
  /** False if the browser has refused to keep a draft. */
  isKept = true;

  constructor(files: TextFile[]) {
    // CodeMirror ends every line with a line feed.
    for (const file of files) {
      this.#files.set(file.name, { ...file, text: file.text.replace(/\r\n?/g, '\n') });
    }
    this.#withStorage((storage) => {
      for (const [key, text] of Object.entries<string>(storage)) {
        if (key.startsWith(PREFIX)) this.#drafts.set(key.slice(PREFIX.length), text);
      }
    });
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
    if (text === this.original(name)) {
      this.#drafts.delete(name);
      this.#withStorage((storage) => storage.removeItem(PREFIX + name));
    } else {
      this.#drafts.set(name, text);
      this.#withStorage((storage) => storage.setItem(PREFIX + name, text));
    }
  }

  #withStorage(use: (storage: Storage) => void): void {
    try {
      use(localStorage);
    } catch {
      this.isKept = false;
    }
  }
}
