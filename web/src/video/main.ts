// segue-video.js, which the worker fetches when a show first plays a video.

export { Footage } from './footage.ts';
export { Reel } from './reel.ts';
