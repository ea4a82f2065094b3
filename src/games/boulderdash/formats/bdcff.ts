import { decodeOpening } from '../../../text/decode.js';
import type { Format } from '../../format.js';
import { defineFormat } from '../../writing.js';
import type { Cave, Header } from '../cave.js';
import { workbench } from '../editing/workbench.js';
import { withReplays } from './amend.js';
import { readBdcff } from './read.js';
import { rearranged } from './rearrange.js';
import { assembleBdcff, type BdcffEntry, LIMIT, packBdcff } from './write.js';

export const bdcff: Format<Cave, Header, BdcffEntry> = defineFormat({
  name: 'bdcff',
  extensions: ['.bd', '.bdcff'],
  recognises: (bytes) => /^[ \t]*\[(BDCFF|cave)\]/im.test(decodeOpening(bytes)),
  read: readBdcff,
  pack: packBdcff,
  assemble: assembleBdcff,
  limit: LIMIT,
  editing: { rearranged, withReplays, workbench },
});
