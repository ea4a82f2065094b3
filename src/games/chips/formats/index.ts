import type { Format } from '../../format.js';
import type { Header, Level } from '../level.js';
import { dac } from './dac.js';
import { dat } from './dat.js';
import { withFaults } from './faults.js';
import { pak } from './lynx/pak.js';
import { rom } from './lynx/rom.js';
import { text } from './text/text.js';
import { tws } from './tws.js';

/** The first is the default. */
export const FORMATS: readonly Format<Level, Header>[] = [dat, text, dac, tws, rom, pak].map((format) =>
  format.solutions ? format : withFaults(format),
);
