// Opens the editor once the page's show can tell its files.

import '../segue.ts';
import { causeOf } from '../common.ts';
import { icon, make } from '../dom.ts';
import { Editor } from './editor.ts';
import { part, showState } from './page.ts';
import { Workspace } from './workspace.ts';

part('download').prepend(icon('download'));
const playback = document.querySelector('segue-show')?.playback;
try {
  if (!playback) throw new Error('edit.html has no show');
  const started = new Promise((resolve) => playback.on('canvas', resolve));
  await Promise.race([started, playback.ready]);
  new Editor(playback, new Workspace(await playback.texts()));
} catch (error) {
  showState('faulty', 'Not playing');
  part('code').append(make('p', { class: 'excuse' }, causeOf(error)));
}
