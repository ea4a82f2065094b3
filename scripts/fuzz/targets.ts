import { FORMAT_TARGETS, powerpacker } from './formats.js';
import { config, storage } from './player.js';
import { structure } from './structures.js';
import type { Target } from './target.js';

export const TARGETS: readonly Target[] = [structure, ...FORMAT_TARGETS, powerpacker, config, storage];
