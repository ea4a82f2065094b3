// A generation graph as boxes and arrows. Labels quote the source, so that they read as their author wrote them.
import { linesOf, type SourceRange } from '../diagnostics/diagnostics.js';
import type { Graph } from './graph.js';
import type { Node } from './node.js';
import type { Automaton } from './nodes/automaton.js';
import type { Alternative } from './nodes/choice.js';
import type { Connect } from './nodes/connect.js';
import type { MapNode } from './nodes/map.js';
import type { Mission } from './nodes/mission.js';
import type { ObjectNode } from './nodes/object.js';
import type { Puzzle } from './nodes/puzzle.js';
import type { Relation } from './nodes/relation.js';
import type { Repeat } from './nodes/repeat.js';
import type { Rewrite } from './nodes/rewrite.js';
import type { Split } from './nodes/split.js';
import type { Symmetry } from './nodes/symmetry.js';
import type { Block, Paint, Path, Reference, Structure } from './structure.js';
import type { Value } from './value.js';

export type Shape = 'structure' | 'block' | 'choice';

export interface Diagram {
  readonly boxes: { readonly shape: Shape; readonly lines: string[] }[];
  /** Between boxes, by index. */
  readonly arrows: {
    readonly from: number;
    readonly to: number;
    readonly lines: string[];
    readonly isDashed?: boolean;
  }[];
}

/** Where a step of drawing hangs: the box of its structure, and its place in the order of drawing. */
interface Hook {
  readonly from: number;
  readonly order: string;
}

type KnownBlock =
  ObjectNode | Relation | MapNode | Automaton | Symmetry | Split | Connect | Repeat | Rewrite | Puzzle | Mission;
type BlockDrawers = {
  readonly [Kind in KnownBlock['kind']]: (block: Extract<KnownBlock, { kind: Kind }>, hook: Hook) => void;
};

export function diagramOf(graph: Graph): Diagram {
  const drafter = new Drafter(graph.settingRanges);
  const root = drafter.structure(graph.root);
  const params = graph.params.map(({ name, value }) => `${name} ${quote(value)}`);
  const directives = { '@param': params, '@cave': graph.settings.map(quote), '@require': graph.conditions.map(quote) };
  for (const [name, lines] of Object.entries(directives)) {
    if (lines.length > 0)
      drafter.diagram.arrows.push({ from: drafter.box('block', [name, ...lines]), to: root, lines: [] });
  }
  return drafter.diagram;
}

class Drafter {
  readonly diagram: Diagram = { boxes: [], arrows: [] };
  /** By their place in the source, since each relation has its own copy of a structure, with its flags added. */
  private readonly drawn = new Map<SourceRange, { box: number; flags: readonly string[] }>();

  private readonly drawers: BlockDrawers = {
    object: (block, hook) => this.leaf(hook, [quote(block)]),
    map: ({ rows }, hook) => this.leaf(hook, [`map of ${rows[0]?.symbols.length ?? 0}x${rows.length}`]),
    automaton: (block, hook) => this.leaf(hook, ['automaton', ...this.settingsOf(block)]),
    symmetry: ({ axis }, hook) => this.leaf(hook, [`symmetry ${axis}`]),
    relation: (relation, hook) => this.relation(relation, hook),
    split: (block, hook) => this.dealer(block, block.settings.alternatives, hook),
    connect: (block, hook) => this.dealer(block, block.settings.alternatives, hook),
    repeat: (block, hook) => {
      const { motifs, odd } = block.settings;
      this.dealer(block, [...motifs, ...odd.map(({ alternative }) => alternative)], hook);
    },
    rewrite: (block, hook) => this.leaf(hook, ['rewrite', ...this.settingsOf(block)]),
    puzzle: (block, hook) => this.leaf(hook, ['puzzle', ...this.settingsOf(block)]),
    mission: (block, hook) => this.mission(block, hook),
  } satisfies BlockDrawers & Record<Block['kind'], unknown>;

  constructor(private readonly settingRanges: Graph['settingRanges']) {}

  box(shape: Shape, lines: string[]): number {
    return this.diagram.boxes.push({ shape, lines }) - 1;
  }

  /** The box shows the flags that the structure has wherever it is used. */
  structure(structure: Structure): number {
    const known = this.drawn.get(structure.range);
    const flags = [...structure.flags].filter((flag) => known?.flags.includes(flag) ?? true);
    const box = known?.box ?? this.box('structure', []);
    this.drawn.set(structure.range, { box, flags });
    this.diagram.boxes[box] = { shape: 'structure', lines: this.structureLines(structure, flags) };
    if (known) return box;
    [...structure.blocks, ...structure.paths].forEach((step, index) => {
      this.step(step, { from: box, order: `(${index + 1})` });
    });
    structure.finish.forEach((step, index) => {
      this.step(step, { from: box, order: `finish (${index + 1})` });
    });
    if (structure.wires.length > 0) {
      const endOf = (end: Reference): string => (end.up === 0 && end.names.length === 0 ? structure.name : quote(end));
      const lines = structure.wires.map(({ from, to }) => `from ${endOf(from)} to ${endOf(to)}`);
      this.leaf({ from: box, order: 'wires' }, lines);
    }
    return box;
  }

  private step(step: Block | Path, hook: Hook): void {
    if ('brush' in step) this.path(step, hook);
    else (this.drawers[step.kind] as (block: Block, hook: Hook) => void)(step, hook);
  }

  private leaf({ from, order }: Hook, lines: string[]): void {
    this.diagram.arrows.push({ from, to: this.box('block', lines), lines: [order] });
  }

  private relation(relation: Relation, { from, order }: Hook): void {
    const { arrows } = this.diagram;
    const choice = quote(relation).startsWith('@') ? this.box('choice', ['@choose']) : undefined;
    if (choice !== undefined) arrows.push({ from, to: choice, lines: [order, ...this.settingsOf(relation)] });
    for (const alternative of relation.settings.alternatives) {
      const lines = [...(choice === undefined ? [order] : []), ...this.settingsOf(alternative)];
      arrows.push({ from: choice ?? from, to: this.structure(alternative.structure), lines });
    }
  }

  /** A block that has settings of its own, and places structures. */
  private dealer(block: Block, alternatives: readonly Alternative[], { from, order }: Hook): void {
    const { arrows } = this.diagram;
    const box = this.box('block', [block.kind, ...this.settingsOf(block)]);
    arrows.push({ from, to: box, lines: [order] });
    for (const alternative of alternatives) {
      arrows.push({ from: box, to: this.structure(alternative.structure), lines: this.settingsOf(alternative) });
    }
  }

  /** Its stages hang on one another in order. One that leaves all to chance shows what each mechanism says, not how it is drawn. */
  private mission(mission: Mission, { from, order }: Hook): void {
    const { arrows } = this.diagram;
    let last = this.box('block', ['mission', ...this.settingsOf(mission)]);
    arrows.push({ from, to: last, lines: [order] });
    mission.settings.stages.forEach((stage, index) => {
      const box = this.box('choice', [`stage ${index + 1}`, ...this.settingsOf(stage)]);
      const isAside = stage.flags.has('OPTIONAL') || stage.flags.has('WAY_BACK');
      arrows.push({ from: last, to: box, lines: index > 0 && !isAside ? ['then'] : [], isDashed: isAside });
      if (!isAside) last = box;
      if (stage.isOpen) {
        const lines = stage.alternatives.map(({ structure }) =>
          [structure.name, ...this.tradeOf(structure)].join('  '),
        );
        arrows.push({ from: box, to: this.box('block', lines), lines: ['any of'] });
        return;
      }
      for (const alternative of stage.alternatives) {
        arrows.push({ from: box, to: this.structure(alternative.structure), lines: this.settingsOf(alternative) });
      }
    });
  }

  private path(path: Path, { from, order }: Hook): void {
    const { arrows } = this.diagram;
    arrows.push({
      from,
      to: this.structure(path.brush),
      lines: [`${order} path`, ...this.settingsOf(path)],
      isDashed: true,
    });
    for (const { structure, along } of path.stops) {
      const lines = [`${order} at ${quote(along)} of ${path.brush.name}`];
      arrows.push({ from, to: this.structure(structure), lines, isDashed: true });
    }
  }

  private structureLines(structure: Structure, flags: readonly string[]): string[] {
    const { name, lets, sizeX, sizeY, x, y, paint, guards, depth, replace = [] } = structure;
    // A size that a map gives is written nowhere.
    const size = (value?: Value): string =>
      value?.kind === 'constant' ? String(value.number) : value ? quote(value) : '';
    // A field that is added to structures does not compile until it has a line here.
    const lines: Record<keyof Structure, readonly string[]> = {
      name: [name],
      flags: flags.length > 0 ? [flags.join(' ')] : [],
      lets: lets.map((definition) => `let ${definition.name} ${quote(definition.value)}`),
      sizeX: sizeX ? [`size_x ${size(sizeX)}`] : [],
      sizeY: sizeY ? [`size_y ${size(sizeY)}`] : [],
      x: settingLine('x', x),
      y: settingLine('y', y),
      guards: [
        ...[guards.minSize, guards.maxSize].flatMap((limit) => (limit ? quote(limit) : [])),
        ...guards.when.flatMap((condition) => settingLine('when', condition)),
      ],
      depth: settingLine('depth', depth),
      paint: paint ? paintLines(paint) : [],
      replace: replace.map((match) => `replace ${quote(match)}`),
      mechanism: structure.mechanism ? this.settingsOf(structure.mechanism) : [],
      // These are arrows, or stand on them.
      ...{ blocks: [], paths: [], finish: [], wires: [], overrides: [] },
      ...{ range: [], overrunHint: [], legend: [] },
    };
    return Object.values(lines).flat();
  }

  private tradeOf({ mechanism }: Structure): string[] {
    return mechanism ? this.settingsOf(mechanism).filter((line) => /^(takes|gives|leave)\s/i.test(line)) : [];
  }

  /** The settings of a block as they are written, without its inner blocks. */
  private settingsOf({ range }: Node): string[] {
    return this.settingRanges.get(range)?.map((setting) => quote({ range: setting })) ?? [];
  }
}

function paintLines(paint: Paint): string[] {
  switch (paint.kind) {
    case 'element':
      return settingLine('element', paint.element);
    case 'ids':
      // An id that is not written is a zero, which borrows the place of the other.
      return paint.id1.range === paint.id2.range
        ? [`id ${quote(paint.id1)}`]
        : [...settingLine('id_1', paint.id1), ...settingLine('id_2', paint.id2)];
  }
}

function settingLine(name: string, value: Value | undefined): string[] {
  return value ? [`${name} ${quote(value)}`] : [];
}

/** The node's text, as far as it stands on its first line. */
function quote({ range: { source, start, end } }: Node): string {
  const line = linesOf(source)[start.line - 1];
  return line.slice(start.column - 1, end.line === start.line ? end.column - 1 : undefined).trim();
}
