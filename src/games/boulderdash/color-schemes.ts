import type { Random } from '../../grid/random.js';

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
};

/** Seven names for `Colors`: border, background, dirt, steel, brick, amoeba and slime. */
export function pickColors(random: Random): string[] {
  const { dirt, steel, brick, amoeba, slime } = random.pick(Object.values(SCHEMES));
  return ['Black', 'Black', dirt, steel, brick, amoeba, slime];
}
