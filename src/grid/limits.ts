// How much one input may ask for. Each limit is far above real use, and low enough that the refusal comes quickly.
import type { Diagnostic, SourceRange } from './diagnostics.js';

export const LIMITS = {
  caveSide: { most: 512, of: 'cells along a side of the cave' },
  canvasSide: { most: 2048, of: 'cells along a side of a structure, with all that sticks out of it' },
  nesting: { most: 64, of: 'levels of nesting' },
  imports: { most: 256, of: 'imported files' },
  variables: { most: 1000, of: 'variables and parameters' },
  instances: { most: 100_000, of: 'instances in one cave' },
  cells: { most: 20_000_000, of: 'cells painted or examined for one cave' },
  objectCells: { most: 2 ** 20, of: 'cells that one object covers' },
  setCaves: { most: 100_000, of: 'caves in one @set' },
  pathSteps: { most: 50_000, of: 'path steps in one cave' },
} as const;

export const MAX_JOBS = 256;

export type Limit = keyof typeof LIMITS;

/** The error for a cave that is larger than its game allows. */
export function overLongestSide(most: number, range: SourceRange): Diagnostic {
  return { severity: 'error', message: `over this game's limit of ${most} ${LIMITS.caveSide.of}`, range };
}

/** The error for an input that goes past a limit at this place. */
export function overLimit(limit: Limit, range?: SourceRange): Diagnostic {
  const { most, of } = LIMITS[limit];
  return { severity: 'error', message: `over the limit of ${most.toLocaleString('en-US')} ${of}`, range };
}
