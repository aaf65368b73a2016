// The page that a show fills. It takes ?at=T&paused&muted&bare&scale=S.

import '../segue.ts';

/** Of the show, that pass as one screen's height is scrolled. */
const SECONDS_A_SCREEN = 2.5;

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
  if (show.hasAttribute('scroll')) {
    const makeTall = () => {
      document.body.style.height = `${100 * (1 + show.duration / SECONDS_A_SCREEN)}vh`;
    };
    // The element itself shows why it cannot play.
    show.ready.then(makeTall, () => undefined);
  }
}
