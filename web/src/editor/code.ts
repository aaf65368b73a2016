// The open file, in CodeMirror. Each file keeps its own undo history.

import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentUnit } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import { EditorState, type Text } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import type { Place, Problem } from '../protocol.ts';
import { languageOf } from './languages.ts';
import { swatches } from './swatches.ts';
import { wrapping } from './wrapping.ts';

/** The text may have changed since the place was found. */
function rangeOf(place: Place, text: Text): { from: number; to: number } {
  const line = text.line(Math.min(place.line, text.lines));
  return {
    from: Math.min(line.from + place.from, line.to),
    to: Math.min(line.from + place.to, line.to),
  };
}

export class Code {
  readonly #view: EditorView;
  readonly #states = new Map<string, EditorState>();
  readonly #onChange: (name: string, text: string) => void;
  #problems: Problem[] = [];
  /** That of the open file. */
  name = '';

  constructor(parent: HTMLElement, onChange: (name: string, text: string) => void) {
    this.#view = new EditorView({ parent });
    this.#onChange = onChange;
    // The list of problems, or a phone's keyboard, must not cover what is being typed.
    const observer = new ResizeObserver(() => {
      if (this.#view.hasFocus) this.#view.dispatch({ scrollIntoView: true });
    });
    observer.observe(parent);
  }

  open(name: string, text: string): void {
    if (name === this.name) return;
    this.#states.set(this.name, this.#view.state);
    this.name = name;
    this.#view.setState(this.#states.get(name) ?? this.#newState(name, text));
    const { head } = this.#view.state.selection.main;
    this.#view.dispatch({ effects: EditorView.scrollIntoView(head, { y: 'center' }) });
    this.mark(this.#problems);
  }

  select(place: Place): void {
    const { from, to } = rangeOf(place, this.#view.state.doc);
    this.#view.dispatch({
      selection: { anchor: from, head: to },
      effects: EditorView.scrollIntoView(from, { y: 'center' }),
    });
    this.focus();
  }

  focus(): void {
    // A phone's keyboard would cover the show.
    if (matchMedia('(pointer: fine)').matches) this.#view.focus();
  }

  /** In the open file, it is one step that can be undone. */
  replace(name: string, text: string): void {
    if (name === this.name) {
      this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: text } });
    } else {
      this.#states.delete(name);
    }
  }

  mark(problems: Problem[]): void {
    this.#problems = problems;
    const diagnostics: Diagnostic[] = [];
    for (const { place, message, hint, isWarning } of problems) {
      if (place?.file !== this.name) continue;
      diagnostics.push({
        ...rangeOf(place, this.#view.state.doc),
        severity: isWarning ? 'warning' : 'error',
        message: hint ? `${message}\n${hint}` : message,
      });
    }
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  #newState(name: string, doc: string): EditorState {
    // Saving is a habit, and there is nothing to save.
    const ignoreSave = { key: 'Mod-s', run: (): boolean => true };
    const extensions = [
      lintGutter(),
      lineNumbers(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      history(),
      search({ top: true }),
      bracketMatching(),
      indentUnit.of('    '),
      languageOf(name),
      swatches,
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, indentWithTab, ignoreSave]),
      wrapping,
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ 'aria-label': name }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) this.#onChange(name, state.doc.toString());
      }),
    ];
    return EditorState.create({ doc, extensions });
  }
}
