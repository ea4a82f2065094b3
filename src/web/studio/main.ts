// The page of `cavewright studio`.
import '../common/theme.css';
import './studio.css';
import './editor.css';
import './board.css';
import type { StudioSession } from '../../pipeline/protocol.js';
import { ask, startPage } from '../common/server.js';
import { Studio } from './studio.js';

startPage(async () => new Studio(await ask<StudioSession>('session')).start());
