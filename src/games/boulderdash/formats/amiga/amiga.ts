import { decodeText } from '../../../../grid/text.js';
import type { Format } from '../../../format.js';
import { writeEntries } from '../../../writing.js';
import type { Cave, Header } from '../../cave.js';
import { type AmigaEntry, adapt, packAmiga } from './entry.js';
import { obstacleOf } from './from-cave.js';
import { isCrunched } from './powerpacker.js';
import { readAmiga } from './read.js';
import { REPLAYS } from './replays.js';
import { assembleAmiga } from './write.js';

/** Room for the comments that may come before the first keyword. */
const SAMPLE_BYTES = 65536;

export const amiga: Format<Cave, Header, AmigaEntry> = {
  name: 'amiga',
  extensions: ['.bdash'],
  hasAnyName: true,
  recognises: (bytes) =>
    isCrunched(bytes) || /^\s*(#[^#]*#\s*)*BoulderGame\s*[(#]/i.test(decodeText(bytes.subarray(0, SAMPLE_BYTES))),
  read: readAmiga,
  write: ({ header, caves }) => writeEntries(amiga, header, caves.map(packAmiga)),
  pack: packAmiga,
  assemble: assembleAmiga,
  companions: [REPLAYS],
  adapt,
  obstacle: obstacleOf,
};
