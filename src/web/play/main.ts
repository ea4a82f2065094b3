// The page of `cavewright play`.
import '../common/theme.css';
import './play.css';
import type { CaveSet } from '../../games/game.js';
import { GAMES } from '../../games/registry.js';
import { formatNamed } from '../../pipeline/formats.js';
import type { PlaySession } from '../../pipeline/protocol.js';
import { element } from '../common/dom.js';
import { ask, readFile, startPage, writeFile } from '../common/server.js';
import { mountPlayer } from '../player/player.js';
import { amend } from './amend.js';

startPage(async () => {
  const session = await ask<PlaySession>('session');
  const { game, format } = formatNamed(session.format, GAMES);
  let file = await readFile();

  async function save(set: CaveSet): Promise<void> {
    const bytes = amend(file.bytes, set, { game, format });
    if (!bytes) throw new Error(`the replay cannot be added without harm to what ${session.name} holds`);
    const written = await writeFile(bytes, file);
    if (!written) throw new Error(`another program has changed ${session.name} since this page was loaded`);
    file = written;
  }

  document.title = `${session.name} · Cavewright`;
  const root = document.body.appendChild(element('main', { className: 'play-page' }));
  mountPlayer(root, { game, set: format.read(file.bytes, session.name).set, save: session.canSave ? save : undefined });
});
