// Where each entry stands, and which structure uses which.
import type { Module } from './modules.js';
import { type ContextName, contextIn } from './schema.js';
import { type Block, blocksIn, type Entry, keyOf, type Parent } from './syntax.js';

/** When a line is drawn, in order. */
export const enum Stage {
  Placement,
  Paths,
  Finish,
  Wires,
}

export interface Place<Of extends Entry = Entry> {
  readonly entry: Of;
  readonly context: ContextName;
  /** The block or file that holds it. */
  readonly parent: Block | Module;
  readonly structure: Block | undefined;
  readonly module: Module;
  readonly stage: Stage;
}

/** A relation, an alternative, a path or an `at`, with the structure that it names. */
export interface Use {
  /** For an `at`, a block without entries. */
  readonly entry: Block;
  /** A `split`, a `repeat`, a `connect` and a `stage` deal theirs out, as often as they have places for them. */
  readonly kind: 'relation' | 'dealt' | 'brush' | 'stop';
  /** The `@choose` or the `stage` of an alternative. */
  readonly choice: Block | undefined;
  readonly stage: Stage;
  readonly owner: Block;
  readonly target: Block;
}

/** Its own settings, after those that its `@choose` gives to all alternatives. */
export function settingsOf({ entry, choice }: Use): Parent {
  return choice ? { entries: [...choice.entries.filter(({ kind }) => kind === 'setting'), ...entry.entries] } : entry;
}

/** The structure that an entry names, if it is a use. */
export function mentionIn({ entry, context }: Place): Pick<Use, 'entry' | 'kind'> | undefined {
  if (entry.kind === 'block') {
    const inner = contextIn(entry, context);
    if (inner === 'path') return { entry, kind: 'brush' };
    if (inner === 'part' || inner === 'motif' || inner === 'door' || inner === 'option')
      return { entry, kind: 'dealt' };
    return inner === 'relation' || inner === 'alternative' ? { entry, kind: 'relation' } : undefined;
  }
  const name = entry.kind === 'setting' && context === 'path' && keyOf(entry) === 'at' ? entry.args.at(1) : undefined;
  if (name?.kind !== 'word') return undefined;
  return { entry: { kind: 'block', name, entries: [], isClosed: true, range: name.range }, kind: 'stop' };
}

export class Survey {
  /** Every entry, but for those inside a block that cannot stand where it does. */
  readonly places: Place[] = [];
  readonly structures: readonly Block[];
  private readonly usesByOwner = new Map<Block, Use[]>();
  private readonly usesByTarget = new Map<Block, Use[]>();

  constructor(modules: readonly Module[]) {
    this.structures = modules.flatMap((module) => module.structures);
    for (const structure of this.structures) {
      this.usesByOwner.set(structure, []);
      this.usesByTarget.set(structure, []);
    }
    for (const module of modules) {
      this.visit({ parent: module, context: 'file', structure: undefined, module, stage: Stage.Placement });
    }
  }

  /** The entries of one kind, in the given contexts or in all. */
  all<Kind extends Entry['kind']>(kind: Kind, ...contexts: ContextName[]): Place<Entry & { kind: Kind }>[] {
    return this.places.filter(
      (place): place is Place<Entry & { kind: Kind }> =>
        place.entry.kind === kind && (contexts.length === 0 || contexts.includes(place.context)),
    );
  }

  usesIn(structure: Block): readonly Use[] {
    return this.usesByOwner.get(structure) ?? [];
  }

  usesOf(structure: Block): readonly Use[] {
    return this.usesByTarget.get(structure) ?? [];
  }

  /** A structure and all that it uses, at any depth. */
  reachedFrom(root: Block | undefined): Set<Block> {
    const reached = new Set(root ? [root] : []);
    for (const structure of reached) for (const { target } of this.usesIn(structure)) reached.add(target);
    return reached;
  }

  /** Each structure after all that use it, and in a cycle after one of them at least. */
  parentsFirst(): Block[] {
    const waiting = new Map(this.structures.map((structure) => [structure, this.usesOf(structure).length]));
    const order = this.structures.filter((structure) => waiting.get(structure) === 0);
    const met = new Set<Block>();
    for (let next = 0, unmet = 0; next < this.structures.length; next++) {
      if (next === order.length) {
        // Only cycles are left. One is entered where it is used from outside, if it is.
        while ((waiting.get(this.structures[unmet]) ?? 0) <= 0) unmet++;
        const [first = this.structures[unmet]] = met;
        waiting.set(first, 0);
        order.push(first);
      }
      met.delete(order[next]);
      for (const { target } of this.usesIn(order[next])) {
        const left = (waiting.get(target) ?? 0) - 1;
        waiting.set(target, left);
        if (left === 0) order.push(target);
        if (left > 0) met.add(target);
        else met.delete(target);
      }
    }
    return order;
  }

  /** Whether any structure holds itself, directly or through others. */
  hasCycles(): boolean {
    const ranks = new Map(this.parentsFirst().map((structure, rank) => [structure, rank]));
    const leadsBack = ({ owner, target }: Use): boolean => (ranks.get(target) ?? 0) <= (ranks.get(owner) ?? 0);
    return this.structures.some((structure) => this.usesIn(structure).some(leadsBack));
  }

  private visit(outer: Omit<Place, 'entry'>): void {
    for (const entry of outer.parent.entries) {
      const place = { entry, ...outer };
      this.places.push(place);
      this.noteUse(place);
      const context = entry.kind === 'block' && contextIn(entry, outer.context);
      if (!context) continue;
      const structure = context === 'structure' ? entry : outer.structure;
      const stage = context === 'finish' ? Stage.Finish : context === 'paths' ? Stage.Paths : Stage.Placement;
      this.visit({ parent: entry, context, structure, module: outer.module, stage: Math.max(stage, outer.stage) });
    }
  }

  private noteUse(place: Place): void {
    const { entry, structure: owner, module, parent, context, stage } = place;
    if (owner && entry.kind === 'block' && contextIn(entry, context) === 'stage' && blocksIn(entry).length === 0) {
      // A stage that names nothing uses every mechanism that its file can see.
      for (const [target] of module.visible.values()) {
        if (blocksIn(target, 'mechanism').length === 0 || target === owner) continue;
        const unwritten = { ...entry, name: { ...entry.name, text: target.name.text }, entries: [] };
        this.add({ entry: unwritten, kind: 'dealt', choice: entry, stage, owner, target });
      }
    }
    const mention = mentionIn(place);
    const target = mention && module.visible.get(mention.entry.name.text)?.[0];
    if (!owner || !target) return;
    const choice = (context === 'choose' || context === 'stage') && 'kind' in parent ? parent : undefined;
    this.add({ entry: mention.entry, kind: mention.kind, choice, stage, owner, target });
  }

  private add(use: Use): void {
    this.usesByOwner.get(use.owner)?.push(use);
    this.usesByTarget.get(use.target)?.push(use);
  }
}
