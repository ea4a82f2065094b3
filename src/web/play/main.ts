// The page of `cavewright play`.
import '../shared/theme.css';
import './play.css';
import type { CaveSet } from '../../games/game.js';
import { GAMES } from '../../games/registry.js';
import { formatNamed } from '../../pipeline/formats.js';
import type { PlaySession } from '../../pipeline/protocol.js';
import { mountPlayer } from '../player/player.js';
import { element } from '../shared/dom.js';
import { download } from '../shared/download.js';
import { ask, messageOf, readFile, startPage, writeFile } from '../shared/server.js';
import { amend } from './amend.js';

startPage(async () => {
  const session = await ask<PlaySession>('session');
  const { game, format } = formatNamed(session.format, GAMES);
  let file = await readFile();

  async function write(set: CaveSet): Promise<void> {
    const bytes = amend(file.bytes, set, { game, format });
    if (!bytes) throw new Error('the replay cannot be added without harm to what it holds');
    const written = await writeFile(bytes, file);
    if (!written) throw new Error('another program has changed it');
    file = written;
  }

  async function save(set: CaveSet): Promise<void> {
    try {
      await write(set);
    } catch (error) {
      const { bytes, losses } = format.write(set);
      download(bytes, `${session.name.replace(/\.[^.]*$/, '')} won`, format.extensions[0]);
      const lost = losses.length > 0 ? ` In the copy: ${losses.join('; ')}.` : '';
      throw new Error(
        `${session.name} was left as it is: ${messageOf(error)}. A copy with your win was downloaded.${lost}`,
      );
    }
  }

  document.title = `${session.name} · Cavewright`;
  const root = document.body.appendChild(element('main', { className: 'play-page' }));
  mountPlayer(root, { game, set: format.read(file.bytes, session.name).set, save: session.canSave ? save : undefined });
});
