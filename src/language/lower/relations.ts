import type { Alternative } from '../../graph/nodes/choice.js';
import { apart, away, type Constraint, inside, on } from '../../graph/nodes/constraints.js';
import { reachable } from '../../graph/nodes/reachable.js';
import { Relation } from '../../graph/nodes/relation.js';
import { SHAPE_FLAGS, STRUCTURE_FLAGS, type Structure } from '../../graph/structure.js';
import type { Vocabulary } from '../../graph/vocabulary.js';
import { referenceOf } from '../reference.js';
import { Stage, settingsOf, type Use } from '../survey.js';
import { type Block, type Parent, settingsIn } from '../syntax.js';
import { definitionsIn } from '../variables.js';
import { flagsIn, paintIn, valueIn, valuesIn, valuesOf } from './settings.js';
import { lowerDefinitions } from './values.js';

/** @param entry A relation, or a `@choose`. */
export function lowerRelation(
  entry: Block,
  key: string,
  alternatives: Alternative[],
  vocabulary: Vocabulary,
): Relation {
  const tile = settingsIn(entry, 'tile').at(-1);
  const [columns, rows] = tile ? valuesOf(tile, vocabulary) : [];
  const count = valueIn(entry, 'count', vocabulary);
  return new Relation(entry.range, { key, count, tile: tile && { columns, rows }, alternatives });
}

export function lowerAlternative(use: Use, target: Structure, vocabulary: Vocabulary): Alternative {
  const settings = settingsOf(use);
  const { range } = use.entry;
  const flags = new Set(target.flags);
  // Without OVERLAP it would paint nothing: in `finish` no cell is empty, and a dealt structure is meant to cover its
  // part.
  if (use.stage === Stage.Finish || use.kind === 'dealt') flags.add('OVERLAP');
  for (const flag of flagsIn(settings, 'flags', STRUCTURE_FLAGS)) {
    if (SHAPE_FLAGS.some((shape) => shape === flag)) for (const shape of SHAPE_FLAGS) flags.delete(shape);
    flags.add(flag);
  }
  const overrides = {
    lets: lowerDefinitions(definitionsIn(settings, 'let'), vocabulary),
    sizeX: valueIn(settings, 'size_x', vocabulary),
    sizeY: valueIn(settings, 'size_y', vocabulary),
    paint: paintIn(settings, 'element', vocabulary),
    when: valuesIn(settings, 'when', vocabulary),
  };
  const boxConstraints = flags.has('APART')
    ? [inside(range), apart(range)]
    : flags.has('INSIDE')
      ? [inside(range)]
      : [];
  return {
    range,
    overrunHint: target.depth && `lower the depth of ${target.name}, or how many each one holds`,
    structure: { ...target, flags, overrides },
    weight: valueIn(settings, 'weight', vocabulary),
    chance: valueIn(settings, 'chance', vocabulary),
    x: valueIn(settings, 'x', vocabulary),
    y: valueIn(settings, 'y', vocabulary),
    constraints: [...boxConstraints, ...constraintsIn(settings, vocabulary)],
  };
}

function constraintsIn(settings: Parent, vocabulary: Vocabulary): Constraint[] {
  const ground = valueIn(settings, 'on', vocabulary);
  const constraints = ground ? [on(ground.range, ground)] : [];
  for (const setting of settingsIn(settings, 'away')) {
    const [word] = setting.args;
    if (word.kind === 'word') constraints.push(away(referenceOf(word), valuesOf(setting, vocabulary)[1]));
  }
  for (const { args } of settingsIn(settings, 'reachable')) {
    if (args[0].kind === 'word') constraints.push(reachable(referenceOf(args[0])));
  }
  return constraints;
}
