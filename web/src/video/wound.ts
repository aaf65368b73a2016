/** What the engine gets for winding a reel to a time. */
export interface Wound {
  /** The right frame, or else the best at hand. It stays open until the present task ends. */
  bitmap: ImageBitmap | undefined;
  /** Changes exactly when the bitmap is another one. */
  serial: number;
  /** Whether asking again for the same time is of no use. With an error it is true. */
  isExact: boolean;
  hasAlpha: boolean;
  /** Why the video cannot be played, and what to do. */
  error: string | undefined;
}
