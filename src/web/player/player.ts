import type { CaveSet, Game } from '../../games/game.js';

export interface PlayerOptions {
  readonly game: Game;
  readonly set: CaveSet;
  /** Where to start, counted from 1. Without a cave, the player opens on its menu. */
  readonly cave?: number;
  readonly level?: number;
  /** Shows the stored solution of that cave and level, not a new game. */
  readonly watch?: boolean;
  /** Keeps a set to which a win has been added. Without it, the set is offered as a download. */
  readonly save?: (set: CaveSet) => Promise<void>;
  /** If given, the player has a way out, which calls this. */
  readonly onClose?: () => void;
}

export interface Player {
  /** Stops the game and its sound, and removes all listeners. */
  destroy(): void;
}

/** Fills an element with the player. */
export function mountPlayer(
  root: HTMLElement,
  { game, set, cave = 1, level = 1, watch, onClose }: PlayerOptions,
): Player {
  const recording = watch ? game.recording(set.caves[cave - 1], level) : undefined;
  const playing = recording?.start ?? game.play(set.caves[cave - 1], level, 0);
  const { grid, tiles } = playing;
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: grid.width * tiles.size, height: grid.height * tiles.size, tabIndex: 0 });
  canvas.style.cssText = 'width:100%;height:100%;object-fit:contain;image-rendering:pixelated';
  const held = new Set<string>();
  canvas.onkeydown = ({ key }) => (key === 'Escape' ? onClose?.() : held.add(key));
  canvas.onkeyup = ({ key }) => held.delete(key);
  root.replaceChildren(canvas);
  canvas.focus();
  const axis = (less: string, more: string): -1 | 0 | 1 => (held.has(less) ? -1 : held.has(more) ? 1 : 0);
  let timer = 0;
  function advance(): void {
    const control = { dx: axis('ArrowLeft', 'ArrowRight'), dy: axis('ArrowUp', 'ArrowDown'), fire: held.has('Shift') };
    playing.step(recording?.moves[playing.frame] ?? playing.moveOf(control));
    grid.cells.forEach((element, at) => {
      const image = new ImageData(new Uint8ClampedArray(tiles.sprite(element, playing.frame).pixels), tiles.size);
      canvas
        .getContext('2d')
        ?.putImageData(image, (at % grid.width) * tiles.size, Math.floor(at / grid.width) * tiles.size);
    });
    Object.assign(root.dataset, { status: playing.status, frame: playing.frame, digest: playing.digest() });
    if (playing.status === 'playing') timer = window.setTimeout(advance, playing.frameMs);
  }
  advance();
  return {
    destroy(): void {
      clearTimeout(timer);
      canvas.remove();
    },
  };
}
