// The page that a show fills. It takes ?at=T&paused&muted&bare&scale=S.

import '../segue.ts';

const show = document.querySelector('segue-show');
if (show) {
  const query = new URLSearchParams(location.search);
  for (const name of ['paused', 'muted', 'bare', 'scale']) {
    const value = query.get(name);
    if (value !== null) show.setAttribute(name, value);
  }
  const time = Number(query.get('at'));
  if (Number.isFinite(time)) show.currentTime = time;
  show.src = 'show.segue';
  show.focus({ preventScroll: true });
}
