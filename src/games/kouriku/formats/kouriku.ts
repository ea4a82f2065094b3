// Kouriku Snow's one file format, for tiles, levels and worlds.
import { decodeText } from '../../../grid/text.js';
import type { Format } from '../../format.js';
import { writeEntries } from '../../writing.js';
import { editing } from '../editing/editing.js';
import type { Header, Level } from '../level.js';
import { readFile } from './read.js';
import { STANDARD_TILES } from './standard.js';
import { assembleWorld, type PackedLevel, packLevel } from './write.js';

const SNIFFED_BYTES = 16_384;

export const kouriku: Format<Level, Header, PackedLevel> = {
  name: 'kouriku',
  extensions: ['.kouriku', '.tiles'],

  recognises(bytes) {
    const lines = decodeText(bytes.subarray(0, SNIFFED_BYTES)).split('\n');
    const first = lines.map((line) => line.trim()).find((line) => line !== '' && !line.startsWith('//'));
    return /^kouriku[\s:]+\d/i.test(first ?? '');
  },

  read(bytes, fileName) {
    const { world, levels, warnings } = readFile({ name: fileName, text: decodeText(bytes) }, STANDARD_TILES);
    const name = world ?? (fileName.split(/[/\\]/).at(-1) ?? '').replace(/\.[^.]*$/, '');
    return { set: { header: { name }, caves: levels }, warnings };
  },

  write: ({ header, caves }) => writeEntries(kouriku, header, caves.map(packLevel)),
  pack: packLevel,
  assemble: assembleWorld,
  editing,
};
