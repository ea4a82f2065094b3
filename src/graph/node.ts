import type { SourceRange } from '../diagnostics/diagnostics.js';

/** Anything in the graph that came from a place in a file. */
export interface Node {
  readonly range: SourceRange;
  /** What an author can do if drawing goes past a limit here. */
  readonly overrunHint?: string;
}
