// Wraps long lines, so that the rest of each hangs under its own indentation.

import { countColumn, type Extension, type Range } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';

function indentations(view: EditorView): DecorationSet {
  const { doc, tabSize } = view.state;
  const marks: Range<Decoration>[] = [];
  const last = doc.lineAt(view.viewport.to).number;
  for (let number = doc.lineAt(view.viewport.from).number; number <= last; number++) {
    const { from, text } = doc.line(number);
    const columns = countColumn(text, tabSize, text.length - text.trimStart().length);
    marks.push(Decoration.line({ attributes: { style: `--indent: ${columns}ch` } }).range(from));
  }
  return Decoration.set(marks);
}

export const wrapping: Extension = [
  EditorView.lineWrapping,
  EditorView.decorations.of(indentations),
];
