// For tests that need an outside program, such as tworld or c4.
import { test } from 'vitest';
import { findProgram } from '../scripts/outside.js';

export { drawInTiled, runProgram, verifyInTileWorld } from '../scripts/outside.js';

/** With CI=true nothing is skipped, so a missing program fails its tests. */
export function maySkip(): boolean {
  return process.env.CI !== 'true';
}

/** A test that says it is skipped where the program is missing. */
export function testWith(program: string, name: string, body: () => void | Promise<void>): void {
  test(name, ({ skip }) => {
    skip(!findProgram(program) && maySkip(), `${program} is not installed`);
    return body();
  });
}
