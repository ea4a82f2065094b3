// The package's main entry. It uses none of Node's APIs.

export type { Learnt } from '../games/game.js';
export type { DrawnStage } from '../graph/drawing.js';
export { type Diagnostic, formatDiagnostic, InputError } from '../grid/diagnostics.js';
export type { Point, Size } from '../grid/geometry.js';
export type { Picture } from '../grid/picture.js';
export type { Finding } from '../pipeline/findings.js';
export { RejectionError, ShortfallError } from './errors.js';
export { learn } from './learn.js';
export { bundledGenerator, parseGenerator } from './parse.js';
export { readSet, writeSet } from './sets.js';
export type {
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
  SolveResult,
  WriteOptions,
  WrittenSet,
} from './types.js';
