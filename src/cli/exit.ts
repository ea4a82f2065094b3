/** Exit statuses. */
export enum Exit {
  Done = 0,
  /** The answer is no: too few caves were kept, or a replay fails. */
  No = 1,
  BadInput = 2,
  /** What a shell reports for Ctrl-C. */
  Interrupted = 130,
}
