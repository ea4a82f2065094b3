import { decodeText } from '../../../grid/text.js';
import type { Format } from '../../format.js';
import { writeEntries } from '../../writing.js';
import type { Cave, Header } from '../cave.js';
import { readBdcff } from './read.js';
import { assembleBdcff, type BdcffEntry, LIMIT, packBdcff } from './write.js';

/** Room for the comments that may come before the first tag. */
const SAMPLE_BYTES = 65536;

export const bdcff: Format<Cave, Header, BdcffEntry> = {
  name: 'bdcff',
  extensions: ['.bd'],
  recognises: (bytes) => /^[ \t]*\[(BDCFF|cave)\]/im.test(decodeText(bytes.subarray(0, SAMPLE_BYTES))),
  read: readBdcff,
  write: ({ header, caves }) => writeEntries(bdcff, header, caves.map(packBdcff)),
  pack: packBdcff,
  assemble: assembleBdcff,
  limit: LIMIT,
};
