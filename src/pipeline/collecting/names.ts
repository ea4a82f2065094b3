import type { Neighbour } from '../../games/maker.js';
import { type Phrase, wordingOf } from '../../graph/nodes/cave-setting.js';
import { Random } from '../../random/random.js';

/** So many other wordings are looked at for one that is free, and so many free ones for one that suits. */
const MOST_WORDINGS = 4000;
const MOST_FREE = 60;
/** A prime above `MOST_WORDINGS`, so that stepping by it comes to every wording of a phrase that has no more. */
const STRIDE = 7919;
/** Keeps the arithmetic exact. */
const MOST_COUNTED = 2 ** 40;
/** Neighbours may share these. */
const SMALL_WORDS = new Set(['a', 'an', 'and', 'at', 'by', 'for', 'in', 'of', 'on', 'the', 'to']);

/** The numbers that are taken after one stem. A long series without gaps costs no memory. */
interface Series {
  upTo: number;
  readonly beyond: Set<number>;
}

/** A player picks a cave by its name, so the second "Dens" of a set gets another wording, or else becomes "Dens 2". */
export class Names {
  private readonly series = new Map<string, Series>();
  /** The phrases whose every wording is taken. */
  private readonly spent = new Set<string>();

  /** @param reserved The names of caves that are yet to come, which no other wording takes. */
  constructor(private readonly reserved: ReadonlySet<string> = new Set()) {}

  has(name: string): boolean {
    const { stem, number } = partsOf(name);
    const series = this.series.get(stem);
    return series !== undefined && (number <= series.upTo || series.beyond.has(number));
  }

  /** As `take`, for the wording that is free and has the fewest words of its neighbours. `name` wins a tie. */
  choose(name: string, phrase: Phrase | undefined, neighbours: readonly Neighbour<string>[], seed: string): string {
    const key = JSON.stringify(phrase);
    if (!phrase || this.spent.has(key)) return this.take(name);
    const nearby = neighbours.map(({ item, distance }) => ({ words: wordsOf(item), weight: 1 / distance ** 3 }));
    let best: { name: string; clash: number } | undefined;
    let free = 0;
    for (const wording of wordingsOf(name, phrase, new Random(seed).split('@name'))) {
      if (wording === '' || this.has(wording) || this.reserved.has(wording)) continue;
      const own = wordsOf(wording);
      const clash = nearby.reduce(
        (sum, it) => sum + it.weight * it.words.filter((word) => own.includes(word)).length,
        0,
      );
      if (!best || clash < best.clash) best = { name: wording, clash };
      if (clash === 0 || ++free === MOST_FREE) break;
    }
    if (!best) this.spent.add(key);
    return this.take(best?.name ?? name);
  }

  /** The name itself if it is free, else the first free one of its series, in which "Dens" counts as "Dens 1". */
  take(name: string): string {
    const { stem, number: wanted } = partsOf(name);
    const isFree = !this.has(name);
    const series = this.series.get(stem) ?? { upTo: 0, beyond: new Set<number>() };
    this.series.set(stem, series);
    const number = isFree ? wanted : series.upTo + 1;
    series.beyond.add(number);
    while (series.beyond.delete(series.upTo + 1)) series.upTo++;
    return isFree ? name : `${stem} ${number}`;
  }
}

function partsOf(name: string): { stem: string; number: number } {
  const [, stem = name, digits = '1'] = /^(.*) ([1-9]\d{0,8})$/s.exec(name) ?? [];
  return { stem, number: Number(digits) };
}

/** "Miller's Dens" has the words of "Den of the Miller". */
function wordsOf(name: string): string[] {
  const words = name.toLowerCase().match(/[\p{L}\p{M}'’]+/gu) ?? [];
  return words.filter((word) => !SMALL_WORDS.has(word)).map((word) => word.replace(/['’]?s['’]?$/, ''));
}

function* wordingsOf(first: string, phrase: Phrase, random: Random): Generator<string> {
  yield first;
  const total = phrase.pieces.reduce((product, { length }) => Math.min(MOST_COUNTED, product * length), 1);
  const start = random.below(total);
  for (let step = 0; step < Math.min(total, MOST_WORDINGS); step++) {
    let rest = (start + step * STRIDE) % total;
    yield wordingOf(phrase, (count) => {
      const pick = rest % count;
      rest = Math.floor(rest / count);
      return pick;
    });
  }
}
