// The page of `cavewright play`.
import '../common/theme.css';
import './play.css';
import { GAMES } from '../../games/registry.js';
import { formatNamed } from '../../pipeline/files/formats.js';
import { titleOf } from '../../pipeline/generators/recipe.js';
import { unembed } from '../../pipeline/pages/embedding.js';
import type { PlaySession, SaveAnswer, SaveRequest } from '../../pipeline/pages/protocol.js';
import { likenessOf, type Saved, type Win } from '../../pipeline/pages/win.js';
import { element } from '../common/dom.js';
import { ask, startPage } from '../common/server.js';
import { mountPlayer } from '../player/player.js';

startPage(async () => {
  const session = await ask<PlaySession>('session');
  const { game } = formatNamed(session.format, GAMES);

  async function save(win: Win, cave: unknown): Promise<Saved> {
    const answer = await ask<SaveAnswer>('win', { win, played: likenessOf(game, cave) } satisfies SaveRequest);
    if ('refusal' in answer) throw new Error(answer.refusal);
    return { cave: unembed(answer.cave), message: answer.message };
  }

  document.title = `${session.name} · Cavewright`;
  const root = document.body.appendChild(element('main', { className: 'play-page' }));
  mountPlayer(root, {
    game,
    set: unembed(session.set),
    name: titleOf(session),
    preferences: session.preferences,
    save: session.canSave ? save : undefined,
  });
});
