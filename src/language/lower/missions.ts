// `mission` and `mechanism`.
import { type Mechanism, SIDES, type Side } from '../../graph/missions/mechanism.js';
import { STAGE_FLAGS } from '../../graph/missions/plan.js';
import type { Alternative } from '../../graph/nodes/choice.js';
import { Mission } from '../../graph/nodes/mission.js';
import type { Definition, Value } from '../../graph/value.js';
import type { Vocabulary } from '../../graph/vocabulary.js';
import type { Program } from '../program.js';
import { familyNamed, readStep } from '../steps.js';
import { argumentIn, type Block, blocksIn, settingsIn, textOf } from '../syntax.js';
import { flagsIn, valueIn, valuesOf } from './settings.js';

/** The checks have seen to it that the game has `mechanics`. */
export function lowerMission(
  block: Block,
  key: string,
  alternativesOf: (stage: Block) => Alternative[],
  vocabulary: Vocabulary,
): Mission[] {
  if (!vocabulary.mechanics) return [];
  const constant = (number: number): Value => ({ kind: 'constant', number, range: block.range });
  const material = (setting: string, usual: number): Value => valueIn(block, setting, vocabulary) ?? constant(usual);
  const { ground, barrier, entrance, exit } = vocabulary.mechanics.materials;
  const mission = new Mission(block.range, {
    key,
    margin: valueIn(block, 'margin', vocabulary),
    ground: material('element', ground),
    barrier: material('barrier', barrier),
    wall: valueIn(block, 'wall', vocabulary) ?? material('barrier', barrier),
    entrance: material('entrance', entrance),
    exit: material('exit', exit),
    stages: blocksIn(block, 'stage').map((stage) => ({
      range: stage.range,
      count: valueIn(stage, 'count', vocabulary),
      flags: new Set(flagsIn(stage, 'flags', STAGE_FLAGS)),
      takes: goodsIn(stage, 'takes', vocabulary),
      gives: goodsIn(stage, 'gives', vocabulary),
      alternatives: alternativesOf(stage),
      isOpen: blocksIn(stage).length === 0,
    })),
  });
  return [mission];
}

export function lowerMechanism(structure: Block, program: Program): Mechanism | undefined {
  const { vocabulary } = program;
  const block = blocksIn(structure, 'mechanism').at(-1);
  if (!block) return undefined;
  const sides = (key: string, otherwise: readonly Side[]): readonly Side[] =>
    settingsIn(block, key).length > 0 ? flagsIn(block, key, SIDES) : otherwise;
  const leave = sides('leave', []);
  const near = SIDES.filter((side) => !leave.includes(side));
  const event = argumentIn(block, 'event');
  return {
    range: block.range,
    takes: goodsIn(block, 'takes', vocabulary),
    gives: goodsIn(block, 'gives', vocabulary),
    owns: goodsIn(block, 'owns', vocabulary),
    holds: goodsIn(block, 'holds', vocabulary),
    shuns: goodsIn(block, 'shuns', vocabulary),
    strews: variablesIn(goodsIn(block, 'strews', vocabulary)),
    on: valueIn(block, 'on', vocabulary),
    event: event && readStep(textOf(event), program),
    from: sides('from', []),
    to: sides('to', near),
    enter: sides('enter', near),
    leave,
    lock: valueIn(block, 'lock', vocabulary),
    weight: valueIn(block, 'weight', vocabulary),
  };
}

function variablesIn(values: readonly Value[]): Definition[] {
  return values.flatMap((value) => (value.kind === 'variable' ? { name: value.name, value, range: value.range } : []));
}

function goodsIn(block: Block, key: string, vocabulary: Vocabulary): Value[] {
  return settingsIn(block, key).flatMap((setting): Value[] => {
    const [good] = setting.args;
    const number = good.kind === 'word' ? familyNamed(good.text, vocabulary) : undefined;
    return number === undefined ? valuesOf(setting, vocabulary) : [{ kind: 'constant', number, range: good.range }];
  });
}
