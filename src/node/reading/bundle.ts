// Reads the bundled structure files.

import type { Source } from '../../diagnostics/diagnostics.js';
import { STRUCTURE_EXTENSION } from '../../pipeline/generators/recipe.js';
import { decodeText } from '../../text/decode.js';
import { bundledPath, type Folder } from '../package.js';
import { readBytes } from './read-file.js';

export function bundledSource(folder: Folder, name: string): Source {
  const path = bundledPath(folder, name + STRUCTURE_EXTENSION);
  return { name: path, text: decodeText(readBytes(path)) };
}
