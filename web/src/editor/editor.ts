// Joins the files, the code and the show: typing reloads, and what goes wrong is marked.

import { causeOf } from '../common.ts';
import { button, icon, label, make } from '../dom.ts';
import type { Playback } from '../playback/playback.ts';
import { plainProblem } from '../playback/waits.ts';
import type { Place, Problem } from '../protocol.ts';
import { Code } from './code.ts';
import { FileList, split } from './files.ts';
import { part, showState } from './page.ts';
import { Timeline } from './timeline.ts';
import type { Outdated, Workspace } from './workspace.ts';

/** The show reloads once typing has paused for so long. */
const PAUSE_MS = 250;

export class Editor {
  readonly #playback: Playback;
  readonly #workspace: Workspace;
  readonly #code = new Code(part('code'), (name, text) => this.#write(name, text));
  readonly #files: FileList;
  /** Those of the latest load, and what has gone wrong since the latest edit. */
  #problems: Problem[] = [];
  #troubles: Problem[] = [];
  #isLoading = true;
  #reload: number | undefined;

  constructor(playback: Playback, workspace: Workspace) {
    this.#playback = playback;
    this.#workspace = workspace;
    this.#files = new FileList(part('files'), workspace, (name) => this.open(name));
    new Timeline(part('timeline'), playback, this);
    this.#addButtons();

    playback.on('problems', (problems) => {
      this.#problems = problems;
      this.#isLoading = false;
      this.#showProblems();
    });
    playback.on('trouble', (problem) => this.#addTrouble(problem));
    playback.on('stopped', (error) => {
      this.#isLoading = false;
      this.#addTrouble(plainProblem(error.message));
    });
    workspace.followOtherTabs((name) => {
      this.#code.replace(name, workspace.text(name));
      this.#reloadSoon();
    });
    addEventListener('beforeunload', (event) => {
      if (!workspace.isKept && workspace.drafts.length > 0) event.preventDefault();
    });

    if (workspace.drafts.length > 0) playback.edit(workspace.drafts);
    const last = new URLSearchParams(location.hash.slice(1)).get('file') ?? '';
    this.open(workspace.has(last) ? last : workspace.show);
    this.#showProblems();
  }

  open(name: string): void {
    this.#code.open(name, this.#workspace.text(name));
    const [folder, file] = split(name);
    part('name').replaceChildren(make('span', {}, folder), file);
    part('browse').ariaExpanded = 'false';
    history.replaceState(null, '', `#${new URLSearchParams({ file: name })}`);
    this.#update();
  }

  openAt(place: Place): void {
    this.open(place.file);
    this.#code.select(place);
  }

  #addButtons(): void {
    const browse = part('browse');
    label(browse, 'files', 'Files');
    browse.addEventListener('click', () => {
      browse.ariaExpanded = `${browse.ariaExpanded !== 'true'}`;
    });
    const revert = part('revert');
    revert.prepend(icon('revert'));
    revert.addEventListener('click', () => {
      const { name } = this.#code;
      this.#code.replace(name, this.#workspace.original(name));
      this.#code.focus();
    });
    const download = part('download');
    download.removeAttribute('disabled');
    download.addEventListener('click', () => void this.#download());
  }

  #write(name: string, text: string): void {
    if (text === this.#workspace.text(name)) return;
    this.#workspace.write(name, text);
    this.#reloadSoon();
  }

  #reloadSoon(): void {
    this.#isLoading = true;
    this.#update();
    clearTimeout(this.#reload);
    this.#reload = setTimeout(() => {
      this.#troubles = [];
      this.#playback.edit(this.#workspace.drafts);
    }, PAUSE_MS);
  }

  async #download(): Promise<void> {
    try {
      const href = URL.createObjectURL(await this.#playback.packWith(this.#workspace.drafts));
      const download = `${this.#playback.outline?.title || 'show'}.segue`;
      make('a', { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href));
      if (this.#problems.some((problem) => !problem.isWarning)) {
        const warning = plainProblem('The pack has these mistakes too, and will not play.');
        this.#addTrouble({ ...warning, isWarning: true });
      }
    } catch (error) {
      this.#addTrouble(plainProblem(causeOf(error)));
    }
  }

  #addTrouble(problem: Problem): void {
    this.#troubles = [...this.#troubles.filter(({ text }) => text !== problem.text), problem];
    this.#showProblems();
  }

  get #allProblems(): Problem[] {
    const all = [...this.#troubles, ...this.#problems];
    return all.toSorted((a, b) => Number(a.isWarning) - Number(b.isWarning));
  }

  #showProblems(): void {
    this.#code.mark(this.#allProblems);
    part('problems').replaceChildren(
      ...this.#allProblems.map((problem) => this.#problemItem(problem)),
      ...Array.from(this.#workspace.outdated, (draft) => this.#outdatedItem(draft)),
    );
    this.#update();
  }

  #problemItem({ message, hint, place, isWarning }: Problem): HTMLElement {
    const item = make('li', { class: isWarning ? 'warning' : 'error' });
    if (place) {
      const link = button({}, () => this.openAt(place), `${split(place.file)[1]}:${place.line}`);
      link.disabled = !this.#workspace.has(place.file);
      item.append(link);
    }
    item.append(make('p', {}, message, make('span', {}, hint ?? '')));
    return item;
  }

  #outdatedItem(draft: Outdated): HTMLElement {
    const { name } = draft.key;
    const discard = (): void => {
      this.#workspace.discard(draft);
      this.#showProblems();
    };
    const use = (): void => {
      this.open(name);
      this.#code.replace(name, draft.text);
      discard();
    };
    const message = make('p', {}, `This site's ${name} has changed since you edited it.`);
    const choices = [button({}, use, 'Use mine'), button({}, discard, 'Discard mine')];
    return make('li', { class: 'warning' }, message, ...choices);
  }

  #update(): void {
    const errors = this.#allProblems.filter((problem) => !problem.isWarning);
    const faulty = new Set(errors.map((error) => error.place?.file ?? ''));
    this.#files.update(this.#code.name, faulty);
    part('revert').hidden = !this.#workspace.isEdited(this.#code.name);

    const edited = this.#workspace.drafts.length;
    const files = edited === 1 ? '1 file edited' : `${edited} files edited`;
    if (this.#isLoading) {
      showState('busy', 'Compiling');
    } else if (errors.length > 0) {
      const count = errors.length === 1 ? '1 mistake' : `${errors.length} mistakes`;
      showState('faulty', count, 'the last good show plays on');
    } else if (edited === 0) {
      showState('live', 'Live', 'type, and the show changes');
    } else if (this.#workspace.isKept) {
      showState('live', 'Live', `${files}, kept in this browser`);
    } else {
      showState('faulty', 'Not kept', 'this browser stores nothing, so download the pack');
    }
  }
}
