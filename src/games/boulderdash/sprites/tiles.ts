import type { Picture, TileSet } from '../../../pixels/picture.js';
import { layer, plot } from '../../../pixels/pixel-art.js';
import { remembered, SIDE, TILE } from '../../../pixels/sprite-kit.js';
import { colorRgb } from '../colors.js';
import { El } from '../element-ids.js';
import { PLAIN } from '../elements.js';
import { type Settings, SLOTS } from '../settings.js';
import { CREATURES } from './creatures.js';
import { EXPLOSIONS } from './explosions.js';
import { FALLERS } from './fallers.js';
import { ITEMS } from './items.js';
import { LIQUIDS } from './liquids.js';
import { MACHINES } from './machines.js';
import { MINER_AND_DOORS } from './miner.js';
import type { Sprite } from './sprite.js';
import { TERRAIN } from './terrain.js';
import { makeTheme } from './theme.js';

const SPRITES = new Map<El, Sprite>(
  [TERRAIN, FALLERS, CREATURES, LIQUIDS, MINER_AND_DOORS, ITEMS, MACHINES, EXPLOSIONS].flat(),
);

/** What a player takes these for. An author's picture marks them. */
const SECRETS = new Map<El, El>([
  [El.HIDDENOUTBOX, El.STEELWALL],
  [El.HIDDENOUTBOXopen, El.STEELWALL],
  [El.STEELWALLDESTRUCTABLE, El.STEELWALL],
  [El.STEELWALLEATABLE, El.STEELWALL],
  [El.HEXPANDINGSTEELWALL, El.STEELWALL],
  [El.VEXPANDINGSTEELWALL, El.STEELWALL],
  [El.EXPANDINGSTEELWALL, El.STEELWALL],
  [El.WALLEATABLE, El.WALL],
  [El.HEXPANDINGWALL, El.WALL],
  [El.VEXPANDINGWALL, El.WALL],
  [El.EXPANDINGWALL, El.WALL],
  [El.FALLINGWALL, El.WALL],
  [El.FALLINGWALLf, El.WALL],
  [El.GLUEDDIRT, El.DIRT],
  [El.GLUEDBOULDER, El.BOULDER],
  [El.GLUEDDIAMOND, El.DIAMOND],
]);

/** The sprites of a cave with these seven `Colors`. Each is drawn when it is first asked for. */
export function tileSet(
  colors: readonly string[],
  settings: Settings,
  viewer: 'author' | 'player' = 'author',
): TileSet {
  const theme = makeTheme(colors.map(colorRgb).map(([red, green, blue]) => (red << 16) | (green << 8) | blue));
  const backdrop = plot(TILE, () => theme.background);
  const draw = remembered((element, phase) => {
    const sprite = SPRITES.get(element);
    if (!sprite) throw new Error(`element ${element} has no sprite`);
    return layer(backdrop, sprite(theme, phase));
  });
  return {
    size: SIDE,
    sprite(element: number, phase?: number): Picture {
      const look = PLAIN[disguise(PLAIN[element], settings)];
      return draw(viewer === 'player' ? (SECRETS.get(look) ?? look) : look, phase);
    },
  };
}

function disguise(element: El, { dirtLooksLike, amoeba2LooksLike, expandingWallLooksLike }: Settings): El {
  switch (element) {
    case El.DIRT:
      return dirtLooksLike;
    case El.AMOEBA2:
      return amoeba2LooksLike;
    case El.HEXPANDINGWALL:
    case El.VEXPANDINGWALL:
    case El.EXPANDINGWALL:
      // By default the game hides them as brick. We show them, unless the author chose a disguise.
      return expandingWallLooksLike === SLOTS.expandingWallLooksLike.initial ? element : expandingWallLooksLike;
    default:
      return element;
  }
}
