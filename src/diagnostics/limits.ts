// How much one input may ask for. Each limit is far above real use, and low enough that the refusal comes quickly.
// The table in docs/limits.md has a row for each.
import type { Diagnostic, SourceRange } from './diagnostics.js';

export const LIMITS = {
  fileBytes: { most: 2 ** 26, of: 'bytes in any file' },
  structureText: { most: 400_000, of: 'characters in a structure file, with all that it imports' },
  caveSide: { most: 512, of: 'cells along a side of the cave' },
  canvasSide: { most: 2048, of: 'cells along a side of a structure, with all that sticks out of it' },
  nesting: { most: 64, of: 'levels of nesting' },
  imports: { most: 256, of: 'imported files' },
  variables: { most: 1000, of: 'variables and parameters' },
  conditions: { most: 64, of: 'lines of @require' },
  instances: { most: 100_000, of: 'instances in one cave' },
  cells: { most: 12_000_000, of: 'cells painted or examined for one cave' },
  objectCells: { most: 2 ** 20, of: 'cells that one object covers' },
  pathSteps: { most: 50_000, of: 'path steps in one cave' },
  puzzleStates: { most: 200_000_000, of: 'states that the puzzles of one cave may search' },
  learntCells: { most: 10_000, of: 'cells in a cave to learn from' },
  setLines: { most: 1000, of: 'generators in one @set' },
  setCaves: { most: 100_000, of: 'caves in one @set' },
  jobs: { most: 256, of: 'threads' },
  imagePixels: { most: 8192 * 8192, of: 'pixels in one picture' },
  textBytes: { most: 2 ** 24, of: 'bytes in a cave file of text' },
  unpackedBytes: { most: 2 ** 22, of: 'bytes that a crunched file unpacks to' },
  fileLines: { most: 500_000, of: 'lines in one cave file' },
  fileWords: { most: 500_000, of: 'words, numbers and rows in one Amiga or c4 file' },
  kourikuWords: { most: 250_000, of: 'words in one Kouriku file, counting every 16 characters of a long one' },
  fileCaves: { most: 20_000, of: 'caves in one cave file of text' },
  fileMaps: { most: 50_000, of: 'maps and levels in one Amiga file' },
  fileObjects: { most: 200_000, of: 'objects in one cave file' },
  fileCells: { most: 50_000_000, of: 'cells and moves in one cave file' },
  amigaDifferences: { most: 1_000_000, of: 'cells in which the levels of an Amiga file differ' },
  caveLevels: { most: 100, of: 'levels in one Amiga cave' },
  replayFrames: { most: 1_000_000, of: 'frames in one replay' },
  replayWork: { most: 4_000_000_000, of: 'frames times cells in one replay' },
  fileReplayWork: { most: 30_000_000_000, of: 'frames times cells in the replays of one cave file' },
  solutionMoves: { most: 4_000_000, of: 'moves in one .tws file' },
  datFields: { most: 500_000, of: 'fields and list items in one .dat file' },
  tiles: { most: 256, of: 'tiles that a file shares, or a level defines or uses' },
  warnings: { most: 10_000, of: 'warnings about one file' },
} as const;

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
