// Where each entry stands, and which structure uses which.
import type { Module } from './modules.js';
import { type ContextName, contextIn } from './schema.js';
import type { Block, Entry } from './syntax.js';

export interface Place<Of extends Entry = Entry> {
  readonly entry: Of;
  readonly context: ContextName;
  /** The block or file that holds it. */
  readonly parent: Block | Module;
  readonly structure: Block | undefined;
  readonly module: Module;
}

/** A relation or a path, with the structure that it names. */
export interface Use {
  readonly entry: Block;
  readonly owner: Block;
  readonly target: Block;
  readonly isBrush: boolean;
}

export class Outline {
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
    for (const module of modules) this.visit(module, 'file', undefined, module);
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

  /** Each structure after all that use it. Those in or below a cycle come last. */
  parentsFirst(): Block[] {
    const waiting = new Map(this.structures.map((structure) => [structure, this.usesOf(structure).length]));
    const order = this.structures.filter((structure) => waiting.get(structure) === 0);
    for (const structure of order) {
      for (const { target } of this.usesIn(structure)) {
        waiting.set(target, (waiting.get(target) ?? 0) - 1);
        if (waiting.get(target) === 0) order.push(target);
      }
    }
    return [...new Set([...order, ...this.structures])];
  }

  private visit(parent: Block | Module, context: ContextName, structure: Block | undefined, module: Module): void {
    for (const entry of parent.entries) {
      this.places.push({ entry, context, parent, structure, module });
      if (entry.kind !== 'block') continue;
      const inner = contextIn(entry, context);
      if (!inner) continue;
      const target = module.visible.get(entry.name.text)?.[0];
      if (structure && target && (inner === 'relation' || inner === 'path')) {
        const use = { entry, owner: structure, target, isBrush: inner === 'path' };
        this.usesByOwner.get(structure)?.push(use);
        this.usesByTarget.get(target)?.push(use);
      }
      this.visit(entry, inner, inner === 'structure' ? entry : structure, module);
    }
  }
}
