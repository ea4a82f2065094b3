import { didYouMean } from '../../diagnostics/diagnostics.js';
import type { Report } from '../../diagnostics/report.js';
import type { Program } from '../program.js';
import { referenceOf } from '../reference.js';
import { type ContextName, contextIn } from '../schema.js';
import { Stage, settingsOf, type Use } from '../survey.js';
import { type Block, boundsOf, expressionIn, type Word } from '../syntax.js';

/** The uses of one name in one structure, and how many instances they place at most. */
interface UsesOfName {
  readonly uses: Use[];
  most: number;
}

/** The contexts of blocks that are named after the structure which they place. */
const NAMING: readonly ContextName[] = ['relation', 'alternative', 'part', 'motif', 'door'];

/** Kept between references, since each of a structure's many relations may refer to the others. */
const usesByProgram = new WeakMap<Program, Map<Block, ReadonlyMap<string, UsesOfName>>>();

/** Follows references through the structures, as drawing will follow them through the instances. */
export class ReferenceResolver {
  constructor(
    private readonly program: Program,
    private readonly report: Report,
    private readonly owner: Block,
    private readonly stage: Stage,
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
      const groups: UsesOfName[] = holders.flatMap((holder) => this.usesByName(holder).get(name) ?? []);
      const count = groups.reduce((sum, group) => sum + group.most, 0);
      if (count === 0) {
        if (holders.some((holder) => this.hasFaultyRelations(holder))) return undefined;
        const reason = `${holders.map((holder) => holder.name.text).join(' or ')} places no ${name}`;
        const children = holders.flatMap((holder) => this.childrenOf(holder));
        return never(reason, groups.length > 0 ? 'its count is 0' : this.suggest(word, index, children));
      }
      // Whether the named instance is drawn only after the reference is followed. Above the owner, that is sure only in
      // `finish`.
      const isLater = (use: Use): boolean =>
        index === 0 ? this.comesAfter(use, word) : use.stage === Stage.Finish && this.stage !== Stage.Wires;
      if (up === 0 && groups.every(({ uses }) => uses.every(isLater))) {
        return never(`${name} is placed later`, 'place it first, or move this into finish');
      }
      most *= count;
      holders = [...new Set(groups.map(({ uses }) => uses[0].target))];
    }
    return most;
  }

  private comesAfter({ stage, entry, choice }: Use, word: Word): boolean {
    const [placed, asked] = [(choice ?? entry).range.start, word.range.start];
    return (stage - this.stage || placed.line - asked.line || placed.column - asked.column) > 0;
  }

  /** Undefined where that depends on a file that will import this one. */
  private climb(up: number | 'root'): Block[] | undefined {
    const { survey, reached, root } = this.program;
    if (up === 0) return [this.owner];
    if (!root || !reached.has(this.owner)) return undefined;
    if (up === 'root') return [root];
    let holders = [this.owner];
    for (let step = 0; step < up && holders.length > 0; step++) {
      const parents = holders.flatMap((holder) => survey.usesOf(holder)).map(({ owner }) => owner);
      holders = [...new Set(parents)].filter((parent) => reached.has(parent));
    }
    return holders;
  }

  private usesByName(holder: Block): ReadonlyMap<string, UsesOfName> {
    const byHolder = usesByProgram.get(this.program) ?? new Map<Block, ReadonlyMap<string, UsesOfName>>();
    usesByProgram.set(this.program, byHolder);
    const known = byHolder.get(holder);
    if (known) return known;
    const groups = new Map<string, UsesOfName>();
    for (const use of this.childrenOf(holder)) {
      const group = groups.get(use.entry.name.text) ?? { uses: [], most: 0 };
      group.uses.push(use);
      group.most += mostPlaced(use);
      groups.set(use.entry.name.text, group);
    }
    byHolder.set(holder, groups);
    return groups;
  }

  private childrenOf(structure: Block): Use[] {
    return this.program.survey.usesIn(structure).filter(({ kind }) => kind !== 'brush');
  }

  /** A relation that was not understood may be the one that is meant. */
  private hasFaultyRelations(holder: Block): boolean {
    const understood = new Set<object>(this.childrenOf(holder).map(({ entry }) => entry));
    const isFaulty = ({ entries }: Block, context: ContextName): boolean =>
      entries.some((entry) => {
        if (entry.kind !== 'block') return context === 'relations';
        const inner = contextIn(entry, context);
        if (inner && NAMING.includes(inner)) return !understood.has(entry);
        return !inner || isFaulty(entry, inner);
      });
    return isFaulty(holder, 'structure');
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

function mostPlaced(use: Use): number {
  const settings = settingsOf(use);
  if (use.kind !== 'relation' || expressionIn(settings, 'tile')) return Number.MAX_SAFE_INTEGER;
  const count = expressionIn(settings, 'count');
  return count ? Math.max(0, boundsOf(count)?.most ?? Number.MAX_SAFE_INTEGER) : 1;
}
