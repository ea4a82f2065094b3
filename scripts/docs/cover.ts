// The sheet that opens the README. It is one row, so that the first example fits on the screen below it.
import { bundledSource } from '../../dist/node/reading/bundle.js';
import type { Picture } from '../../dist/pixels/picture.js';
import { contactSheet } from '../../dist/render/contact-sheet.js';
import { generatorFrom } from './bundle.js';

/** By generator, the seed of a cave that `generate` keeps. */
const SEEDS = { galleon: 'rtwp674b', halls: 'kw92q7k7', bloom: 'st4wzqpr', cascade: 'vv6d3zfc' };

export function coverSheet(): Picture {
  const entries = Object.entries(SEEDS).map(([name, seed]) => {
    const { game, draft } = generatorFrom(bundledSource('generators', name));
    return { scene: game.caves.scene(draft(seed).cave, 1), label: name };
  });
  return contactSheet(entries);
}
