// The checks that need no search.
import { Rejection } from '../../../grid/rejection.js';
import { buildCave } from '../build.js';
import type { Cave } from '../cave.js';
import { FIXED_SEED } from '../flatten.js';
import { proveImpossible } from '../solver/proofs.js';

export function screen(cave: Cave): void {
  // The quota may be yet to be fitted, so only the least one is held against the cave.
  const lenient = { ...cave, settings: { ...cave.settings, diamondsRequired: [1] } };
  const proof = proveImpossible(buildCave(lenient, 1, FIXED_SEED));
  if (proof) throw new Rejection(proof.name, proof.reason);
}
