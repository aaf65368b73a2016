// Keeps drafts in the browser, for each site by itself.

/** Each draft has a key of its own: this, a digest of the text that it was made from, and its name. */
const PREFIX = `segue draft ${new URL('.', location.href).pathname} `;

export interface DraftKey {
  name: string;
  /** Tells it from a draft of another show at this address, or of an earlier version. */
  origin: string;
}

export function originOf(original: string): string {
  let digest = original.length;
  for (let index = 0; index < original.length; index++) {
    digest = (Math.imul(digest, 31) + original.charCodeAt(index)) >>> 0;
  }
  return digest.toString(36);
}

function parse(key: string | null): DraftKey | undefined {
  if (!key?.startsWith(PREFIX)) return undefined;
  const [origin = '', ...words] = key.slice(PREFIX.length).split(' ');
  return { origin, name: words.join(' ') };
}

export class DraftStorage {
  /** False once the browser has refused. */
  works = true;

  all(): [DraftKey, string][] {
    const drafts: [DraftKey, string][] = [];
    this.#try(() => {
      for (const [stored, text] of Object.entries<string>(localStorage)) {
        const key = parse(stored);
        if (key) drafts.push([key, text]);
      }
    });
    return drafts;
  }

  /** With no text, it removes the draft. */
  put({ origin, name }: DraftKey, text: string | null): void {
    const key = `${PREFIX}${origin} ${name}`;
    this.#try(() =>
      text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text),
    );
  }

  onAnotherTab(listen: (key: DraftKey, text: string | null) => void): void {
    addEventListener('storage', (event) => {
      const key = parse(event.key);
      if (key) listen(key, event.newValue);
    });
  }

  #try(use: () => void): void {
    try {
      use();
    } catch {
      this.works = false;
    }
  }
}
