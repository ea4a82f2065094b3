// The script of a test page, which mounts the player on a BDCFF text. It runs in the browser.
import '../../../src/web/common/theme.css';
import { GAMES } from '../../../src/games/registry.js';
import { withWin } from '../../../src/pipeline/pages/win.js';
import { mountPlayer, type PlayerOptions } from '../../../src/web/player/player.js';

export type Mounting = Pick<PlayerOptions, 'cave' | 'level' | 'watch'> & { saving?: 'works' | 'fails' };

function mount(text: string, { saving, ...options }: Mounting) {
  const [game] = GAMES;
  const [format] = game.formats;
  const { set } = format.read(new TextEncoder().encode(text), 'set.bd');
  const save: PlayerOptions['save'] = async (win, played) => {
    if (saving === 'fails') throw new Error('the disk is full');
    const cave = withWin(game, played, win);
    const { bytes } = format.write({ ...set, caves: set.caves.with(win.cave - 1, cave) });
    Object.assign(window, { saved: new TextDecoder().decode(bytes) });
    return { cave, message: 'The replay is saved in the set.' };
  };
  const player = mountPlayer(document.querySelector('main') as HTMLElement, {
    ...options,
    game,
    set,
    save: saving && save,
    onClose: () => player.destroy(),
  });
}

Object.assign(window, { mount });
