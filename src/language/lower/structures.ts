import { Legend } from '../../graph/legend.js';
import { Automaton } from '../../graph/nodes/automaton.js';
import type { Alternative } from '../../graph/nodes/choice.js';
import { ObjectNode } from '../../graph/nodes/object.js';
import type { Relation } from '../../graph/nodes/relation.js';
import type { DrawableBlock } from '../../graph/nodes/structure.js';
import { Symmetry } from '../../graph/nodes/symmetry.js';
import { resolveObject } from '../../graph/objects/index.js';
import type { Match, Paint } from '../../graph/structure.js';
import {
  PATH_FLAGS,
  type Path,
  type PathEnd,
  STRUCTURE_FLAGS,
  type Stop,
  type Structure,
} from '../../graph/structure.js';
import type { Value } from '../../graph/value.js';
import { readObjectLine } from '../objects.js';
import type { Program } from '../program.js';
import { referenceOf } from '../reference.js';
import type { Use } from '../survey.js';
import {
  argumentIn,
  type Block,
  blocksIn,
  type Entry,
  type Expression,
  keyOf,
  legendLinesIn,
  settingsIn,
  textOf,
} from '../syntax.js';
import { definitionsIn } from '../variables.js';
import { idEntries } from './cave.js';
import { StreamKeys } from './keys.js';
import { lowerConnect, lowerRepeat, lowerSplit } from './layouts.js';
import { lowerMap, mapSize } from './maps.js';
import { lowerMechanism, lowerMission } from './missions.js';
import { lowerPuzzle } from './puzzles.js';
import { lowerAlternative, lowerRelation } from './relations.js';
import { lowerRewrite } from './rewrites.js';
import { flagsIn, paintIn, sizeLimitIn, valueIn, valuesIn, valuesOf, wordIn } from './settings.js';
import { lowerDefinitions, lowerLets, lowerValue } from './values.js';
import { lowerWires } from './wires.js';

const MATCH_FIELDS = { element: 'element', id_1: 'id1', id_2: 'id2' } as const;

/** Lowers a checked structure and all that it uses. */
export function lowerStructures(program: Program, root: Block): Structure {
  const lowered = new Map<Block, Structure>();
  const waiting: StructureLowering[] = [];
  const lower = (block: Block): Structure => {
    const known = lowered.get(block);
    if (known) return known;
    const lowering = new StructureLowering(program, block, lower);
    // A structure may hold itself, so it is known before what it holds is lowered.
    lowered.set(block, lowering.structure);
    waiting.push(lowering);
    return lowering.structure;
  };
  const structure = lower(root);
  for (const lowering of waiting) lowering.addSteps();
  return structure;
}

class StructureLowering {
  readonly structure: Structure;
  /** Each relation's copy of the structure shares these lists. */
  private readonly steps = {
    blocks: [] as DrawableBlock[],
    paths: [] as Path[],
    finish: [] as (DrawableBlock | Path)[],
  };
  private readonly keys = new StreamKeys();
  /** By the name in each relation, path and `at`. */
  private readonly uses: ReadonlyMap<object, Use>;

  constructor(
    private readonly program: Program,
    private readonly source: Block,
    private readonly lower: (block: Block) => Structure,
  ) {
    this.uses = new Map(program.survey.usesIn(source).map((use) => [use.entry.name, use]));
    this.structure = this.withoutSteps();
  }

  addSteps(): void {
    const { source, steps } = this;
    const finishing = blocksIn(source, 'finish').flatMap(({ entries }) => entries);
    for (const block of leadingSymmetryLast(source.entries.flatMap((entry) => this.drawnBy(entry))))
      steps.blocks.push(block);
    for (const path of source.entries.flatMap((entry) => this.paths(entry))) steps.paths.push(path);
    for (const step of finishing.flatMap((entry) => [...this.drawnBy(entry), ...this.paths(entry)]))
      steps.finish.push(step);
  }

  private withoutSteps(): Structure {
    const { source } = this;
    const { vocabulary } = this.program;
    const { sizeX, sizeY } = mapSize(source);
    return {
      name: source.name.text,
      range: source.range,
      flags: new Set(flagsIn(source, 'flags', STRUCTURE_FLAGS)),
      lets: lowerLets(source, vocabulary),
      sizeX: this.valueIn(source, 'size_x') ?? sizeX,
      sizeY: this.valueIn(source, 'size_y') ?? sizeY,
      x: this.valueIn(source, 'x'),
      y: this.valueIn(source, 'y'),
      guards: {
        when: valuesIn(source, 'when', vocabulary),
        minSize: sizeLimitIn(source, 'min_size', vocabulary),
        maxSize: sizeLimitIn(source, 'max_size', vocabulary),
      },
      depth: this.valueIn(source, 'depth'),
      paint: this.paint(source),
      legend: new Legend(new Map(idEntries(legendLinesIn(source), vocabulary))),
      replace: this.replace(),
      mechanism: lowerMechanism(source, this.program),
      ...this.steps,
      wires: blocksIn(source, 'wires').flatMap(lowerWires),
    };
  }

  /** The nodes that an entry adds to the drawing of an instance. */
  private drawnBy(entry: Entry): DrawableBlock[] {
    if (entry.kind === 'setting' && keyOf(entry) === 'symmetry') {
      return [new Symmetry(entry.range, textOf(entry.args[0]).toLowerCase() === 'x' ? 'x' : 'y')];
    }
    if (entry.kind !== 'block') return [];
    const { vocabulary } = this.program;
    switch (keyOf(entry)) {
      case 'relations':
        return blocksIn(entry).map((relation) => this.relation(relation));
      case 'objects':
        return this.objects(entry);
      case 'map':
        return [lowerMap(entry, this.keys.next('=map'), this.source, this.program)];
      case 'automaton':
        return [this.automaton(entry)];
      case 'split':
        return [lowerSplit(entry, this.keys.next('=split'), this.alternatives(blocksIn(entry)), vocabulary)];
      case 'connect':
        return [lowerConnect(entry, this.keys.next('=connect'), this.alternatives(blocksIn(entry)), vocabulary)];
      case 'repeat':
        return [
          lowerRepeat(entry, this.keys.next('=repeat'), this.alternatives(blocksIn(entry)), this.source, this.program),
        ];
      case 'rewrite':
        return [lowerRewrite(entry, this.keys, this.source, this.program)];
      case 'puzzle':
        return lowerPuzzle(entry, this.keys.next('=puzzle'), this.source, this.program);
      case 'mission':
        return lowerMission(entry, this.keys.next('=mission'), (stage) => this.optionsOf(stage), vocabulary);
      default:
        return [];
    }
  }

  private paint(block: Block): Paint | undefined {
    const [id1, id2] = [this.valueIn(block, 'id_1'), this.valueIn(block, 'id_2')];
    const range = (id1 ?? id2)?.range;
    if (!range) return paintIn(block, 'element', this.program.vocabulary);
    const zero: Value = { kind: 'constant', number: 0, range };
    return { kind: 'ids', id1: id1 ?? zero, id2: id2 ?? zero, range };
  }

  private replace(): Match[] | undefined {
    const blocks = blocksIn(this.source, 'replace');
    if (blocks.length === 0) return undefined;
    const lines = { entries: blocks.flatMap(({ entries }) => entries) };
    return Object.entries(MATCH_FIELDS).flatMap(([key, field]) =>
      settingsIn(lines, key).map((line) => ({
        field,
        value: valuesOf(line, this.program.vocabulary)[0],
        range: line.range,
      })),
    );
  }

  private objects(block: Block): ObjectNode[] {
    const { variables, vocabulary } = this.program;
    const lower = (expression: Expression): Value => lowerValue(expression, vocabulary);
    return block.entries.flatMap((line) => {
      const command = line.kind === 'object' && readObjectLine(line, variables.at(this.source), vocabulary).command;
      if (!command) return [];
      return new ObjectNode(line.range, this.keys.next(`=${command.kind}`), resolveObject(command, lower, lower));
    });
  }

  private automaton(block: Block): Automaton {
    return new Automaton(block.range, {
      key: this.keys.next('=automaton'),
      alive: paintIn(block, 'alive', this.program.vocabulary),
      dead: paintIn(block, 'dead', this.program.vocabulary),
      fill: this.valueIn(block, 'fill'),
      born: this.valueIn(block, 'born'),
      survive: this.valueIn(block, 'survive'),
      steps: this.valueIn(block, 'steps'),
      keepsLargest: wordIn(block, 'keep', ['all', 'largest']) === 'largest',
    });
  }

  private relation(entry: Block): Relation {
    const { vocabulary } = this.program;
    const isChoice = keyOf(entry) === '@choose';
    const alternatives = this.alternatives(isChoice ? blocksIn(entry) : [entry]);
    return lowerRelation(entry, this.keys.next(isChoice ? '@choose' : entry.name.text), alternatives, vocabulary);
  }

  private alternatives(entries: readonly Block[]): Alternative[] {
    const uses = entries.flatMap(({ name }) => this.uses.get(name) ?? []);
    return uses.map((use) => lowerAlternative(use, this.lower(use.target), this.program.vocabulary));
  }

  private optionsOf(stage: Block): Alternative[] {
    return this.alternatives([...this.uses.values()].flatMap(({ entry, choice }) => (choice === stage ? entry : [])));
  }

  private paths(block: Entry): Path[] {
    if (block.kind !== 'block' || keyOf(block) !== 'paths') return [];
    const uses = blocksIn(block).flatMap(({ name }) => this.uses.get(name) ?? []);
    return uses.map(({ entry, target }) => ({
      range: entry.range,
      key: this.keys.next(`>${entry.name.text}`),
      brush: {
        ...this.lower(target),
        overrides: { lets: lowerDefinitions(definitionsIn(entry, 'let'), this.program.vocabulary) },
      },
      flags: new Set(flagsIn(entry, 'flags', PATH_FLAGS)),
      from: this.pathEnd(entry, 'from'),
      to: this.pathEnd(entry, 'to'),
      x: this.valueIn(entry, 'x'),
      y: this.valueIn(entry, 'y'),
      stops: this.stops(entry),
    }));
  }

  private pathEnd(entry: Block, end: 'from' | 'to'): PathEnd {
    const word = argumentIn(entry, end);
    return {
      reference: word?.kind === 'word' ? referenceOf(word) : { up: 0, names: [], range: entry.range },
      isCentred: flagsIn(entry, `${end}_flags`, ['ORIGIN']).length > 0,
      x: this.valueIn(entry, `${end}_x`),
      y: this.valueIn(entry, `${end}_y`),
    };
  }

  private stops(path: Block): Stop[] {
    return settingsIn(path, 'at').flatMap((setting) => {
      const use = this.uses.get(setting.args[1]);
      if (!use) return [];
      const target = this.lower(use.target);
      // The path's brush has just painted where a stop goes, so the stop must overlap it.
      const structure: Structure = { ...target, flags: new Set(target.flags).add('OVERLAP') };
      return { range: setting.range, along: valuesOf(setting, this.program.vocabulary)[0], structure };
    });
  }

  private valueIn(block: Block, key: string): Value | undefined {
    return valueIn(block, key, this.program.vocabulary);
  }
}

/** A `symmetry` that is written among the settings, before any block, is meant for the whole structure. */
function leadingSymmetryLast(blocks: readonly DrawableBlock[]): DrawableBlock[] {
  const first = Math.max(
    0,
    blocks.findIndex((block) => !(block instanceof Symmetry)),
  );
  return [...blocks.slice(first), ...blocks.slice(0, first)];
}
