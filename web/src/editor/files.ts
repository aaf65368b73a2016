// The list of files, by folder, with a field that finds one or makes a new one.

import { button, make } from '../dom.ts';
import type { Workspace } from './workspace.ts';

/** A path that stays in the pack, to a text that Segue reads. */
const NEW_NAME = /^([\w-][\w.-]*\/)*[\w-][\w.-]*\.(toml|wgsl|glsl)$/;

/** The folder, with its slash, and the rest. */
export function split(name: string): [folder: string, file: string] {
  const start = name.lastIndexOf('/') + 1;
  return [name.slice(0, start), name.slice(start)];
}

/** It may break after any slash. */
function heading(folder: string): HTMLElement {
  const names = (folder.slice(0, -1) || 'show').split(/(?<=\/)/);
  return make('h4', {}, ...names.flatMap((name) => [name, make('wbr')]));
}

export class FileList {
  readonly #filter = make('input', {
    type: 'search',
    placeholder: 'Find a file, or name a new one',
    'aria-label': 'Find a file, or name a new one',
    autocapitalize: 'off',
    spellcheck: 'false',
  });
  readonly #list = make('div', { class: 'list' });
  readonly #workspace: Workspace;
  readonly #open: (name: string) => void;
  #current = '';
  #faulty = new Set<string>();

  constructor(parent: HTMLElement, workspace: Workspace, open: (name: string) => void) {
    this.#workspace = workspace;
    this.#open = open;
    this.#filter.addEventListener('input', () => this.#fill());
    this.#filter.addEventListener('keydown', ({ key }) => {
      if (key === 'Enter') this.#list.querySelector('button')?.click();
    });
    parent.append(this.#filter, this.#list);
  }

  update(current: string, faulty: Set<string>): void {
    this.#current = current;
    this.#faulty = faulty;
    this.#fill();
  }

  #fill(): void {
    const wanted = this.#filter.value.trim();
    const matches = (name: string): boolean => name.toLowerCase().includes(wanted.toLowerCase());
    const names = Array.from(
      new Set([this.#workspace.show, ...this.#workspace.names, this.#current]),
    );
    const found = names.filter(matches);
    const own = found.filter((name) => !this.#workspace.isBuiltIn(name));
    const builtIn = found.filter((name) => this.#workspace.isBuiltIn(name));

    const focused = this.#list.querySelector<HTMLElement>(':focus')?.title;
    this.#list.replaceChildren(...this.#folders(own));
    if (builtIn.length > 0) {
      const note = make('span', {}, 'Edit one, and the show gets a copy of its own');
      this.#list.append(make('h3', {}, 'Built-in modules', note), ...this.#folders(builtIn));
    }
    if (NEW_NAME.test(wanted) && !names.includes(wanted)) {
      this.#list.append(button({ class: 'new' }, () => this.#open(wanted), `Create ${wanted}`));
    } else if (found.length === 0) {
      this.#list.append(make('p', {}, 'No such file. A new one ends in .toml, .wgsl or .glsl.'));
    }
    const buttons = Array.from(this.#list.querySelectorAll('button'));
    buttons.find(({ title }) => title === focused)?.focus({ preventScroll: true });
  }

  #folders(names: string[]): HTMLElement[] {
    const rows = new Map<string, HTMLElement>();
    for (const name of names) {
      const [folder] = split(name);
      const row = rows.get(folder) ?? make('div');
      rows.set(folder, row);
      row.append(this.#file(name));
    }
    const section = ([folder, row]: [string, HTMLElement]): HTMLElement =>
      make('section', {}, heading(folder), row);
    return Array.from(rows, section);
  }

  #file(name: string): HTMLElement {
    const attributes = { title: name, 'aria-current': `${name === this.#current}` };
    const element = button(attributes, () => this.#open(name), split(name)[1]);
    element.classList.toggle('edited', this.#workspace.isEdited(name));
    element.classList.toggle('faulty', this.#faulty.has(name));
    return element;
  }
}
