// For the page and its worker alike.

/** Seconds on this thread's steady clock. */
export function now(): number {
  return performance.now() / 1000;
}

export function causeOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

const MOST_FAILURES = 3;
const MINUTE = 60;

/** Allows another try after each failure, but not after the fourth within a minute. */
export class Retries {
  #failures: number[] = [];

  allowsAnother(): boolean {
    this.#failures = this.#failures.filter((time) => time > now() - MINUTE);
    this.#failures.push(now());
    return this.#failures.length <= MOST_FAILURES;
  }
}
