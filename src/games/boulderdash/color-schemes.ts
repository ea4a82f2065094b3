import type { Random } from '../../grid/random.js';

/**
 * GDash paints boulders in `steel`, and every highlight, the diamonds and the player in `brick`. So `brick` is light,
 * `steel` is darker, and `dirt` differs in hue from both. All three stand on black.
 */
interface Scheme {
  readonly dirt: string;
  readonly steel: string;
  readonly brick: string;
  readonly amoeba: string;
  readonly slime: string;
}

const SCHEMES: Readonly<Record<string, Scheme>> = {
  loam: { dirt: '#94602C', steel: '#66728A', brick: '#FFD9B8', amoeba: '#62C83C', slime: '#4C7CF0' },
  moss: { dirt: '#4C7C34', steel: '#80705C', brick: '#F8E4A8', amoeba: '#D8C020', slime: '#38A8D8' },
  glacier: { dirt: '#386CA8', steel: '#7C8088', brick: '#D8F4FF', amoeba: '#48D898', slime: '#A070F0' },
  ember: { dirt: '#9C3C28', steel: '#686470', brick: '#FFD890', amoeba: '#98D028', slime: '#30B0B0' },
  amethyst: { dirt: '#70449C', steel: '#5C8088', brick: '#FFDCF0', amoeba: '#70D050', slime: '#E89030' },
  lagoon: { dirt: '#207C78', steel: '#94704C', brick: '#FFE8C0', amoeba: '#B0D830', slime: '#E060A8' },
  dune: { dirt: '#A88038', steel: '#4C8084', brick: '#FFF0D8', amoeba: '#48C060', slime: '#8068F0' },
  wine: { dirt: '#8C3054', steel: '#787890', brick: '#FFE0C8', amoeba: '#78C848', slime: '#48A0E8' },
  slate: { dirt: '#4C586C', steel: '#A86C40', brick: '#FFD4B0', amoeba: '#58D068', slime: '#B868E0' },
  olive: { dirt: '#74742C', steel: '#686C98', brick: '#E8E8FF', amoeba: '#30C890', slime: '#E07050' },
  midnight: { dirt: '#40449C', steel: '#94804C', brick: '#FFF0A8', amoeba: '#50D080', slime: '#E858A0' },
  copper: { dirt: '#A05830', steel: '#408878', brick: '#C8FFE8', amoeba: '#B8D030', slime: '#6888F8' },
  pine: { dirt: '#286848', steel: '#7C748C', brick: '#FFD0C8', amoeba: '#C0D838', slime: '#9878F8' },
  cocoa: { dirt: '#6C4838', steel: '#5878A8', brick: '#CCE4FF', amoeba: '#80D040', slime: '#E868B8' },
};

/** Seven names for `Colors`: border, background, dirt, steel, brick, amoeba and slime. */
export function pickColors(random: Random): string[] {
  const { dirt, steel, brick, amoeba, slime } = random.pick(Object.values(SCHEMES));
  return ['Black', 'Black', dirt, steel, brick, amoeba, slime];
}
