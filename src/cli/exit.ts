/** Exit statuses. */
export enum Exit {
  Done = 0,
  /** The answer is no: too few caves were kept, or a replay fails. */
  No = 1,
  BadInput = 2,
  // What a shell reports for SIGHUP, Ctrl-C, a closed pipe and SIGTERM.
  HungUp = 129,
  Interrupted = 130,
  PipeClosed = 141,
  Terminated = 143,
}
