import type { Random } from '../../random/random.js';
import type { Neighbour } from '../maker.js';
import type { Cave } from './cave.js';
import { type Colors, colorRgb } from './colors.js';

/**
 * GDash paints boulders in `steel`, and every highlight, the diamonds and the player in `brick`. So `brick` is light,
 * and `steel` is darker and differs in hue from the other two. All three stand on black.
 */
interface Scheme {
  readonly dirt: string;
  readonly steel: string;
  readonly brick: string;
  readonly amoeba: string;
  readonly slime: string;
}

const SCHEMES: Readonly<Record<string, Scheme>> = {
  loam: { dirt: '#94602c', steel: '#66728a', brick: '#ffd4c0', amoeba: '#62c83c', slime: '#4c7cf0' },
  moss: { dirt: '#4c7c34', steel: '#687078', brick: '#ffdcb4', amoeba: '#d8c020', slime: '#38a8d8' },
  glacier: { dirt: '#386ca8', steel: '#7c8088', brick: '#ffe8c0', amoeba: '#48d898', slime: '#a070f0' },
  ember: { dirt: '#9c3c28', steel: '#686470', brick: '#ffd890', amoeba: '#98d028', slime: '#30b0b0' },
  amethyst: { dirt: '#70449c', steel: '#5c8088', brick: '#fff0b8', amoeba: '#70d050', slime: '#e89030' },
  lagoon: { dirt: '#207c78', steel: '#70708c', brick: '#ffd8c0', amoeba: '#b0d830', slime: '#e060a8' },
  dune: { dirt: '#a88038', steel: '#4c8084', brick: '#ffd4cc', amoeba: '#48c060', slime: '#8068f0' },
  wine: { dirt: '#8c3054', steel: '#787890', brick: '#ffe0c8', amoeba: '#78c848', slime: '#48a0e8' },
  slate: { dirt: '#4c586c', steel: '#986c48', brick: '#c8f0e8', amoeba: '#58d068', slime: '#b868e0' },
  olive: { dirt: '#74742c', steel: '#686c98', brick: '#ffd8c4', amoeba: '#30c890', slime: '#e07050' },
  midnight: { dirt: '#40449c', steel: '#788088', brick: '#fff0a8', amoeba: '#50d080', slime: '#e858a0' },
  copper: { dirt: '#a05830', steel: '#408878', brick: '#fff4c0', amoeba: '#b8d030', slime: '#6888f8' },
  pine: { dirt: '#286848', steel: '#7c748c', brick: '#ffd0c8', amoeba: '#c0d838', slime: '#9878f8' },
  cocoa: { dirt: '#6c4838', steel: '#5878a8', brick: '#ffe8b0', amoeba: '#80d040', slime: '#e868b8' },
  rose: { dirt: '#a84c70', steel: '#508078', brick: '#fff0d0', amoeba: '#90d848', slime: '#58a0f0' },
  fern: { dirt: '#38843c', steel: '#886858', brick: '#fff4c8', amoeba: '#e0c828', slime: '#6890f8' },
  harbor: { dirt: '#2c5480', steel: '#a07050', brick: '#f0ffd0', amoeba: '#68d860', slime: '#e070c0' },
  plum: { dirt: '#703870', steel: '#88805c', brick: '#d8f4e0', amoeba: '#68d058', slime: '#48a8f0' },
  garnet: { dirt: '#8c3034', steel: '#587c90', brick: '#f4ecd8', amoeba: '#88d040', slime: '#a880f8' },
  ochre: { dirt: '#a07418', steel: '#705c8c', brick: '#e0f0ff', amoeba: '#40c878', slime: '#e85888' },
  fjord: { dirt: '#2880a0', steel: '#8c6070', brick: '#fff4d0', amoeba: '#a0d838', slime: '#f08840' },
  heather: { dirt: '#6860b0', steel: '#887850', brick: '#ffe4e0', amoeba: '#58d880', slime: '#f07860' },
  orchid: { dirt: '#8c4090', steel: '#587098', brick: '#ffecc0', amoeba: '#78d858', slime: '#38c0c8' },
  ash: { dirt: '#605c58', steel: '#4870b8', brick: '#ffe0a0', amoeba: '#70d048', slime: '#e86890' },
};

/** Seven names for `Colors`: border, background, dirt, steel, brick, amoeba and slime. */
const PALETTES = Object.values(SCHEMES).map(
  ({ dirt, steel, brick, amoeba, slime }): Colors => ['Black', 'Black', dirt, steel, brick, amoeba, slime],
);

/** How far the dirt must be from that of the caves one, two and three places away. Beyond them it need only differ. */
const CONTRASTS = [45, 32, 20];
/** A lighter or darker shade of one hue still looks much the same. */
const WEIGHT_OF_LIGHTNESS = 0.4;

export function pickColors(random: Random): Colors {
  return random.pick(PALETTES);
}

/** Where no scheme suits all neighbours, the farthest count least. */
export function recolor(cave: Cave, neighbours: readonly Neighbour<Cave>[], random: Random): Cave {
  let suiting = [cave.colors, ...PALETTES];
  for (const { item, distance } of neighbours.toSorted((a, b) => a.distance - b.distance)) {
    const unlike = suiting.filter((colors) => contrastOf(colors, item.colors) > (CONTRASTS[distance - 1] ?? 0));
    if (unlike.length > 0) suiting = unlike;
  }
  return suiting[0] === cave.colors ? cave : { ...cave, colors: random.pick(suiting) };
}

/** Dirt fills most of a cave, so it decides how alike two look. */
export function contrastOf([, , dirt]: Colors, [, , otherDirt]: Colors): number {
  const [a, b] = [colorRgb(dirt), colorRgb(otherDirt)];
  const [red, green, blue] = a.map((channel, index) => channel - b[index]);
  const grey = (red + green + blue) / 3;
  return Math.hypot(WEIGHT_OF_LIGHTNESS * grey, red - grey, green - grey, blue - grey);
}
