// The caves and levels of a file that a command is to work on. Both count from 1.

import { basename } from 'node:path';
import { InputError } from '../../diagnostics/diagnostics.js';
import { refusalOf } from '../../games/engine.js';
import type { Game } from '../../games/game.js';
import type { CaveFile } from '../../node/reading/inputs.js';
import { extensionOf } from '../../pipeline/files/formats.js';
import type { NumberRun } from './arguments.js';

export function caveAt({ path, game, set: { caves } }: CaveFile, number: number): unknown {
  if (number <= caves.length) return caves[number - 1];
  if (caves.length === 0 && extensionOf(path) === '.tiles') {
    const message = `${path} defines tiles, and has no ${game.noun}`;
    const hint = `add a Map { … } that uses them, or name the file in a generator: @tiles "./${basename(path)}"`;
    throw new InputError([{ severity: 'error', message, hint }]);
  }
  throw new InputError(`there is no ${game.noun} ${number}: ${path} has ${caves.length}`);
}

/** In the order given. Throws if one is not in the file, or comes twice. */
export function numbersIn(file: CaveFile, runs: readonly NumberRun[]): number[] {
  const numbers = new Set<number>();
  for (const { from, to = file.set.caves.length } of runs) {
    for (const end of [from, to]) caveAt(file, end);
    for (let step = 0; step <= Math.abs(to - from); step++) {
      const number = from + step * Math.sign(to - from);
      if (numbers.has(number)) throw new InputError(`${file.game.noun} ${number} is named twice`);
      numbers.add(number);
    }
  }
  return [...numbers];
}

export function checkLevel({ levels: usual, noun }: Game, level: number, levels = usual): void {
  if (level <= levels) return;
  if (usual > 1) throw new InputError(`there is no level ${level}: the ${noun} has ${levels}`);
  const hint = `--cave ${level} chooses that ${noun} of a file`;
  throw new InputError([{ severity: 'error', message: '--level is for games with levels of difficulty', hint }]);
}

/** Throws, once for them all, if the engine plays none of these caves. */
export function checkPlayable(game: Game, caves: readonly unknown[]): void {
  const refusal = caves.length > 0 ? refusalOf(game, caves[0]) : undefined;
  if (refusal && caves.every((cave) => refusalOf(game, cave))) throw new InputError([refusal]);
}
