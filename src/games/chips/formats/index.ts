import type { Format } from '../../game.js';
import type { Header, Level } from '../level.js';
import { dac } from './dac.js';
import { dat } from './dat.js';
import { tws } from './tws.js';

/** The first is the default. */
export const FORMATS: readonly Format<Level, Header>[] = [dat, dac, tws];
