import { apart, type Constraint, inside, on } from '../../graph/nodes/constraints.js';
import { ObjectNode } from '../../graph/nodes/object.js';
import type { Paint } from '../../graph/nodes/paint.js';
import { PATH_FLAGS, type Path, type PathEnd } from '../../graph/nodes/path.js';
import { Relation } from '../../graph/nodes/relation.js';
import type { Match } from '../../graph/nodes/replace.js';
import { type Block as BlockNode, SHAPE_FLAGS, STRUCTURE_FLAGS, type Structure } from '../../graph/nodes/structure.js';
import { resolveObject } from '../../graph/objects/index.js';
import type { Value } from '../../graph/value.js';
import { readObjectLine } from '../objects.js';
import type { Program } from '../program.js';
import { referenceOf } from '../reference.js';
import {
  argumentIn,
  asExpression,
  type Block,
  blocksIn,
  type Expression,
  expressionIn,
  flagsOf,
  keyOf,
  settingsIn,
} from '../syntax.js';
import { definitionsIn } from '../variables.js';
import { StreamKeys } from './keys.js';
import { lowerDefinitions, lowerValue } from './values.js';

const MATCH_FIELDS = { element: 'element', id_1: 'id1', id_2: 'id2' } as const;

/** Lowers a checked structure and all that it uses. */
export function lowerStructures(program: Program, root: Block): Structure {
  const lowered = new Map<Block, Structure>();
  const lower = (block: Block): Structure => {
    const structure = lowered.get(block) ?? new StructureLowering(program, block, lower).structure();
    lowered.set(block, structure);
    return structure;
  };
  return lower(root);
}

class StructureLowering {
  private readonly keys = new StreamKeys();
  /** The structure that each of its relations and paths names. */
  private readonly targets: ReadonlyMap<Block, Structure>;

  constructor(
    private readonly program: Program,
    private readonly source: Block,
    lower: (block: Block) => Structure,
  ) {
    this.targets = new Map(program.outline.usesIn(source).map(({ entry, target }) => [entry, lower(target)]));
  }

  structure(): Structure {
    const { source } = this;
    return {
      name: source.name.text,
      range: source.range,
      flags: new Set(flagsIn(source, 'flags', STRUCTURE_FLAGS)),
      lets: lowerDefinitions(definitionsIn(source, 'let'), this.program.vocabulary),
      sizeX: this.valueIn(source, 'size_x'),
      sizeY: this.valueIn(source, 'size_y'),
      x: this.valueIn(source, 'x'),
      y: this.valueIn(source, 'y'),
      paint: this.paint(source),
      replace: this.replace(),
      blocks: blocksIn(source).flatMap((block) => this.drawnBy(block)),
      paths: blocksIn(source, 'paths').flatMap((block) =>
        this.eachUse(block, (entry, brush) => this.path(entry, brush)),
      ),
    };
  }

  /** The nodes that a block adds to the drawing of an instance. */
  private drawnBy(block: Block): BlockNode[] {
    switch (keyOf(block)) {
      case 'relations':
        return this.eachUse(block, (entry, structure) => this.relation(entry, structure));
      case 'objects':
        return this.objects(block);
      default:
        return [];
    }
  }

  private paint(block: Block): Paint | undefined {
    const element = this.valueIn(block, 'element');
    if (element) return { kind: 'element', element, range: element.range };
    const [id1, id2] = [this.valueIn(block, 'id_1'), this.valueIn(block, 'id_2')];
    const range = (id1 ?? id2)?.range;
    if (!range) return undefined;
    const zero: Value = { kind: 'constant', number: 0, range };
    return { kind: 'ids', id1: id1 ?? zero, id2: id2 ?? zero, range };
  }

  private replace(): Match[] | undefined {
    const blocks = blocksIn(this.source, 'replace');
    if (blocks.length === 0) return undefined;
    const lines = { entries: blocks.flatMap(({ entries }) => entries) };
    return Object.entries(MATCH_FIELDS).flatMap(([key, field]) =>
      settingsIn(lines, key).flatMap(({ args, range }) => {
        const expression = asExpression(args[0]);
        return expression ? [{ field, value: this.value(expression), range }] : [];
      }),
    );
  }

  private objects(block: Block): ObjectNode[] {
    const { variables, vocabulary } = this.program;
    const lower = (expression: Expression): Value => this.value(expression);
    return block.entries.flatMap((line) => {
      const command = line.kind === 'object' && readObjectLine(line, variables.at(this.source), vocabulary).command;
      if (!command) return [];
      return new ObjectNode(line.range, this.keys.next(`=${command.kind}`), resolveObject(command, lower, lower));
    });
  }

  private relation(entry: Block, structure: Structure): Relation {
    const added = flagsIn(entry, 'flags', STRUCTURE_FLAGS);
    const flags = new Set(structure.flags);
    if (SHAPE_FLAGS.some((shape) => added.includes(shape))) for (const shape of SHAPE_FLAGS) flags.delete(shape);
    for (const flag of added) flags.add(flag);

    const { range } = entry;
    const ground = this.valueIn(entry, 'on');
    const constraints: Constraint[] = [];
    if (flags.has('INSIDE') || flags.has('APART')) constraints.push(inside(range));
    if (flags.has('APART')) constraints.push(apart(range));
    if (ground) constraints.push(on(ground.range, ground));

    return new Relation(range, {
      structure: { ...structure, flags },
      key: this.keys.next(structure.name),
      count: this.valueIn(entry, 'count'),
      x: this.valueIn(entry, 'x'),
      y: this.valueIn(entry, 'y'),
      constraints,
    });
  }

  private path(entry: Block, brush: Structure): Path {
    return {
      range: entry.range,
      key: this.keys.next(`>${brush.name}`),
      brush,
      flags: new Set(flagsIn(entry, 'flags', PATH_FLAGS)),
      from: this.pathEnd(entry, 'from'),
      to: this.pathEnd(entry, 'to'),
      x: this.valueIn(entry, 'x'),
      y: this.valueIn(entry, 'y'),
    };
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

  private eachUse<Node>(list: Block, make: (entry: Block, structure: Structure) => Node): Node[] {
    return blocksIn(list).flatMap((entry) => {
      const structure = this.targets.get(entry);
      return structure ? [make(entry, structure)] : [];
    });
  }

  private valueIn(block: Block, key: string): Value | undefined {
    const expression = expressionIn(block, key);
    return expression && this.value(expression);
  }

  private value(expression: Expression): Value {
    return lowerValue(expression, this.program.vocabulary);
  }
}

function flagsIn<Flag extends string>(block: Block, key: string, known: readonly Flag[]): Flag[] {
  const given = settingsIn(block, key).flatMap(({ args }) => flagsOf(args[0]));
  return known.filter((flag) => given.some(({ text }) => text.toUpperCase() === flag));
}
