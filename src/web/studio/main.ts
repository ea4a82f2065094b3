// The page of `cavewright studio`.
import '../common/theme.css';
import './studio.css';
import './editor.css';
import './board.css';
import './help.css';
import './levels/cave-editor.css';
import './levels/side.css';
import './levels/overview.css';
import type { StudioSession } from '../../pipeline/pages/protocol.js';
import { ask, startPage } from '../common/server.js';
import { LevelStudio } from './levels/studio.js';
import { Studio } from './studio.js';

startPage(async () => {
  const session = await ask<StudioSession>('session');
  await (session.format ? new LevelStudio(session, session.format) : new Studio(session)).start();
});
