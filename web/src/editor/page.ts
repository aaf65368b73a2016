// The fixed parts of edit.html.

import { make } from '../dom.ts';

type Part =
  'state' | 'download' | 'timeline' | 'files' | 'browse' | 'name' | 'revert' | 'code' | 'problems';

export function part(id: Part): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`edit.html has no #${id}`);
  return element;
}

export function showState(kind: 'busy' | 'live' | 'faulty', text: string, more: string = ''): void {
  const state = part('state');
  // A screen reader would repeat it.
  if (state.textContent === text + more) return;
  state.className = kind;
  state.replaceChildren(text, make('span', {}, more));
}
