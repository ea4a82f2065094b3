// The package's main entry. It uses none of Node's APIs.

export { type Diagnostic, formatDiagnostic, InputError } from '../diagnostics/diagnostics.js';
export type { LevelMend } from '../games/mending.js';
export type { PlayEvent } from '../games/playing.js';
export type { Learnt } from '../games/tools.js';
export type { DrawnStage } from '../graph/drawing.js';
export type { Point, Size } from '../grid/geometry.js';
export type { Finding } from '../pipeline/candidates/findings.js';
export type { CaveData } from '../pipeline/files/cave-data.js';
export type { TiledMap } from '../pipeline/tiled/map.js';
export type { TiledMapping } from '../pipeline/tiled/mapping.js';
export type { Picture } from '../pixels/picture.js';
export { RejectionError, ShortfallError } from './errors.js';
export { learn } from './learn.js';
export { type MendOptions, type MendResult, mend } from './mend.js';
export { bundledGenerator, listGenerators, parseGenerator } from './parse.js';
export { readCave, readSet, writeSet } from './sets.js';
export { type TiledOptions, tiledMap } from './tiled.js';
export type {
  BundledGenerator,
  Cave,
  CaveGenerator,
  CaveSet,
  Content,
  GenerateOptions,
  GeneratorOptions,
  Input,
  KeptCave,
  LevelOptions,
  ParseOptions,
  Play,
  Progress,
  ReadOptions,
  Replay,
  ReplayResult,
  SolveOptions,
  SolveResult,
  WriteOptions,
  WrittenSet,
} from './types.js';
