// The light entry, for pages. The build bundles it without the other games: see scripts/build-bundles.ts.

export type * from './index.js';
export {
  bundledGenerator,
  formatDiagnostic,
  InputError,
  listGenerators,
  parseGenerator,
  RejectionError,
  readCave,
  readSet,
  ShortfallError,
  tiledMap,
  writeSet,
} from './index.js';
