// Reads the bundled structure files.

import type { Source } from '../../diagnostics/diagnostics.js';
import type { Game } from '../../games/game.js';
import { GAMES } from '../../games/registry.js';
import { moduleAlone } from '../../language/modules.js';
import { argumentIn } from '../../language/syntax.js';
import { STRUCTURE_EXTENSION } from '../../pipeline/generators/recipe.js';
import { decodeText } from '../../text/decode.js';
import { bundledPath, type Folder } from '../package.js';
import { readBytes } from './read-file.js';

export function bundledSource(folder: Folder, name: string): Source {
  const path = bundledPath(folder, name + STRUCTURE_EXTENSION);
  return { name: path, text: decodeText(readBytes(path)) };
}

/** The game that the file's `@game` names, or else the default one. */
export function bundledGame(folder: Folder, name: string): Game {
  const word = argumentIn(moduleAlone(bundledSource(folder, name)), '@game');
  return GAMES.find((game) => word?.kind === 'word' && game.name === word.text.toLowerCase()) ?? GAMES[0];
}
