// Importing this defines <segue-show>.

import { SegueShow } from './element/element.ts';

export { SegueShow };
export type { SegueShowEventMap } from './element/element.ts';
export type { SignalValue } from './protocol.ts';

declare global {
  interface HTMLElementTagNameMap {
    'segue-show': SegueShow;
  }
}

if (!customElements.get('segue-show')) customElements.define('segue-show', SegueShow);
