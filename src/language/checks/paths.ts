import { didYouMean } from '../../grid/diagnostics.js';
import type { Use } from '../outline.js';
import type { Program } from '../program.js';
import { referenceOf } from '../reference.js';
import type { Report } from '../report.js';
import { contextIn } from '../schema.js';
import { argumentIn, type Block, blocksIn, boundsOf, expressionIn, keyOf, settingsIn, type Word } from '../syntax.js';

/** Reports paths whose ends can never be found, whatever is rolled. */
export function checkPaths(program: Program, report: Report): void {
  const { outline, reached } = program;
  for (const { entry, structure } of outline.all('block', 'paths')) {
    if (!structure) continue;
    if (settingsIn(entry, 'to').length === 0 && entry.entries.every(({ range }) => !report.touches(range))) {
      report.error(entry.range, `the path ${entry.name.text} has no to`, 'say where it leads, as in: to tower');
    }
    const uses = outline.usesOf(structure);
    if (reached.has(structure) && structure !== program.root && uses.every(({ isBrush }) => isBrush)) {
      report.warn(entry.range, `this path is never drawn, because ${structure.name.text} is only used as a brush`);
    }
    const [from, to] = [argumentIn(entry, 'from'), argumentIn(entry, 'to')];
    const search = new Search(program, report, structure);
    if (from?.kind === 'word') search.mostMatches(from);
    if (to?.kind !== 'word') continue;
    if (search.mostMatches(to) === 1 && from?.kind === 'word' && from.text === to.text) {
      const message = `this path can never match: it needs two of ${to.text}, and there is only one`;
      report.error(to.range, message, 'raise its count, or lead the path elsewhere');
    }
  }
}

/** Follows references through the structures, as drawing will follow them through the instances. */
class Search {
  constructor(
    private readonly program: Program,
    private readonly report: Report,
    private readonly owner: Block,
  ) {}

  /** How many instances a reference can match at most, if that can be known. Reports it if that is none. */
  mostMatches(word: Word): number | undefined {
    const { up, names } = referenceOf(word);
    const never = (reason: string, hint?: string): undefined => {
      this.report.error(word.range, `${word.text} can never match: ${reason}`, hint);
      return undefined;
    };
    let holders = this.climb(up);
    if (!holders) return undefined;
    if (holders.length === 0) return never('it leads above the root');

    let most = 1;
    for (const [index, name] of names.entries()) {
      const children: Use[] = holders.flatMap((holder) => this.childrenOf(holder));
      const matches = children.filter(({ entry }) => entry.name.text === name);
      const count = matches.reduce((sum, { entry }) => sum + mostPlaced(entry), 0);
      if (count === 0) {
        if (holders.some((holder) => this.hasFaultyRelations(holder))) return undefined;
        const reason = `${holders.map((holder) => holder.name.text).join(' or ')} places no ${name}`;
        return never(reason, matches.length > 0 ? 'its count is 0' : this.suggest(word, index, children));
      }
      most *= count;
      holders = [...new Set(matches.map(({ target }) => target))];
    }
    return most;
  }

  /** Undefined where that depends on a file that will import this one. */
  private climb(up: number | 'root'): Block[] | undefined {
    const { outline, reached, root } = this.program;
    if (up === 0) return [this.owner];
    if (!root || !reached.has(this.owner)) return undefined;
    if (up === 'root') return [root];
    let holders = [this.owner];
    for (let step = 0; step < up && holders.length > 0; step++) {
      const parents = holders.flatMap((holder) => outline.usesOf(holder)).map(({ owner }) => owner);
      holders = [...new Set(parents)].filter((parent) => reached.has(parent));
    }
    return holders;
  }

  private childrenOf(structure: Block): Use[] {
    return this.program.outline.usesIn(structure).filter(({ isBrush }) => !isBrush);
  }

  /** A relation that was not understood may be the one that is meant. */
  private hasFaultyRelations(holder: Block): boolean {
    const understood = new Set<object>(this.childrenOf(holder).map(({ entry }) => entry));
    return blocksIn(holder).some((block) =>
      keyOf(block) === 'relations'
        ? block.entries.some((entry) => !understood.has(entry))
        : !contextIn(block, 'structure'),
    );
  }

  private suggest(word: Word, index: number, children: readonly Use[]): string | undefined {
    const { names } = referenceOf(word);
    const name = names[index];
    const places = (holder: Block): boolean => this.childrenOf(holder).some(({ entry }) => entry.name.text === name);
    const between = children.find(({ target }) => places(target));
    if (between) {
      const prefix = word.text.slice(0, word.text.length - names.join(':').length);
      return `did you mean ${prefix}${names.toSpliced(index, 0, between.entry.name.text).join(':')}?`;
    }
    if (word.text === name && this.climb(1)?.some(places)) return `did you mean ^${name}?`;
    return didYouMean(
      name,
      children.map(({ entry }) => entry.name.text),
    );
  }
}

function mostPlaced(relation: Block): number {
  const count = expressionIn(relation, 'count');
  return count ? Math.max(0, boundsOf(count)?.most ?? Number.MAX_SAFE_INTEGER) : 1;
}
