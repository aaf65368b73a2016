// Puts a colour picker before each colour in a text.

import {
  Decoration,
  type DecorationSet,
  type EditorView,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
  WidgetType,
} from '@codemirror/view';
import { make } from '../dom.ts';

/** Each swatch stands before the quote that opens its colour. */
const COLOR = /"(#[\da-f]{6})"/gi;

class Swatch extends WidgetType {
  readonly color: string;

  constructor(color: string) {
    super();
    this.color = color;
  }

  override eq(other: Swatch): boolean {
    return other.color === this.color;
  }

  override toDOM(view: EditorView): HTMLElement {
    const attributes = { type: 'color', class: 'swatch', tabindex: '-1', 'aria-label': 'Colour' };
    const input = make('input', attributes);
    input.value = this.color;
    input.addEventListener('input', () => {
      const from = view.posAtDOM(input) + 1;
      const changes = { from, to: from + this.color.length, insert: input.value };
      view.dispatch({ changes, userEvent: 'input.type' });
    });
    return input;
  }

  /** An open picker would close if its element were replaced. */
  override updateDOM(input: HTMLElement): boolean {
    (input as HTMLInputElement).value = this.color;
    return true;
  }
}

const finder = new MatchDecorator({
  regexp: COLOR,
  decorate(add, from, _to, [, color = '']): void {
    add(from, from, Decoration.widget({ widget: new Swatch(color) }));
  },
});

export const swatches = ViewPlugin.fromClass(
  class {
    decorations: DecorationSet;

    constructor(view: EditorView) {
      this.decorations = finder.createDeco(view);
    }

    update(update: ViewUpdate): void {
      if (update.docChanged || update.viewportChanged) {
        this.decorations = finder.createDeco(update.view);
      }
    }
  },
  { decorations: (plugin) => plugin.decorations },
);
