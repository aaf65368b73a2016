// Promises that wait for the worker.

import type { Problem } from '../protocol.ts';

export class Wait<T = void> {
  resolve: (value: T) => void = () => {};
  reject: (error: Error) => void = () => {};
  readonly promise = new Promise<T>((resolve, reject) => {
    this.resolve = resolve;
    this.reject = reject;
  });

  constructor() {
    // A page need not look at it, as it gets an `error` event too.
    this.promise.catch(() => {});
  }
}

/** Kept once the browser has put on screen what the GPU has just finished. */
export function painted(): Promise<void> {
  if (document.hidden) return Promise.resolve();
  return new Promise((resolve) => {
    requestAnimationFrame(() => requestAnimationFrame(() => resolve()));
  });
}

export function plainProblem(message: string): Problem {
  return { message, hint: null, isWarning: false, place: null, text: message };
}

export function errorOf(problems: Problem[]): Error {
  const errors = problems.filter((problem) => !problem.isWarning);
  return new Error(errors.map((problem) => problem.text).join('\n'));
}
