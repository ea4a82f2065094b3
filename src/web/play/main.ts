// The page of `cavewright play`.
import '../common/theme.css';
import './play.css';
import type { CaveSet } from '../../games/format.js';
import { GAMES } from '../../games/registry.js';
import { decodeCharacters } from '../../grid/text.js';
import { amend } from '../../pipeline/amend.js';
import { companionsOf, formatNamed } from '../../pipeline/formats.js';
import type { PlaySession } from '../../pipeline/protocol.js';
import { titleOf } from '../../pipeline/recipe.js';
import { element } from '../common/dom.js';
import { ask, readFile, readSolutions, startPage, writeFile, writeSolutions } from '../common/server.js';
import { mountPlayer } from '../player/player.js';

startPage(async () => {
  const session = await ask<PlaySession>('session');
  const { game, format } = formatNamed(session.format, GAMES);
  const apart = [...game.formats, ...game.formats.flatMap(companionsOf)].find(({ name }) => name === session.solutions);
  let file = await readFile();

  async function load(): Promise<CaveSet> {
    const { set } = format.read(file.bytes, session.name);
    if (!apart?.solutions) return set;
    const bytes = await readSolutions();
    return bytes.length > 0 ? apart.solutions.attach(set, { name: session.name, bytes }).set : set;
  }

  async function save(set: CaveSet): Promise<string> {
    if (apart) {
      const isWritten = await writeSolutions(apart.write(set).bytes);
      if (!isWritten) throw new Error(`another program has changed ${session.name} since the command was started`);
      return `The replay is saved beside ${session.name}.`;
    }
    const bytes = amend(file.bytes, set, { game, format }, session.name);
    if (!bytes) throw new Error(`the replay cannot be added without harm to what ${session.name} holds`);
    const written = await writeFile(bytes, file);
    if (!written) throw new Error(`another program has changed ${session.name} since this page was loaded`);
    const isRecoded = decodeCharacters(bytes).encoding !== decodeCharacters(file.bytes).encoding;
    file = written;
    return `The replay is saved in ${session.name}${isRecoded ? ', which is now in UTF-8 to hold your name' : ''}.`;
  }

  document.title = `${session.name} · Cavewright`;
  const root = document.body.appendChild(element('main', { className: 'play-page' }));
  mountPlayer(root, {
    game,
    set: await load(),
    name: titleOf(session),
    preferences: session.preferences,
    save: session.canSave ? save : undefined,
  });
});
