import { didYouMean } from '../../diagnostics/diagnostics.js';
import type { Report } from '../../diagnostics/report.js';
import type { Program } from '../program.js';
import { familyNamed, readStep } from '../steps.js';
import { Stage } from '../survey.js';
import { type Argument, argumentIn, type Block, blocksIn, keyOf, settingsIn, textOf } from '../syntax.js';
import { checkStep } from './conditions.js';

const GOODS = ['takes', 'gives', 'owns', 'holds', 'shuns'];

/** Reports mechanisms that name what is not there, and missions that no choice of mechanisms could meet. */
export function checkMissions(program: Program, report: Report): void {
  const { survey, vocabulary, game } = program;
  const blocks = survey.all('block', 'structure').filter(({ stage }) => stage === Stage.Placement);
  if (!vocabulary.mechanics) {
    for (const { entry } of blocks.filter(({ entry }) => ['mission', 'mechanism'].includes(keyOf(entry)))) {
      report.error(entry.range, `${game} has no missions`, 'remove the block, or name another game with @game');
    }
    return;
  }
  for (const { entry } of survey.all('setting', 'stage', 'mechanism')) {
    const [good] = entry.args;
    if (!GOODS.includes(keyOf(entry)) || good?.kind !== 'word' || report.touches(good.range)) continue;
    if (familyNamed(good.text, vocabulary) !== undefined) continue;
    const hint = didYouMean(
      good.text,
      [...vocabulary.traits.families.keys(), ...vocabulary.names],
      vocabulary.misnomers,
    );
    report.error(good.range, `unknown element ${good.text}`, hint);
  }
  for (const { entry, structure } of blocks) {
    if (structure && keyOf(entry) === 'mechanism') checkMechanism(entry, structure, program, report);
  }
  // What is missing may be what was misspelt.
  if (report.errorCount > 0) return;
  for (const { entry, structure } of blocks) {
    if (structure && keyOf(entry) === 'mission') checkMission(entry, structure, program, report);
  }
}

function checkMechanism(block: Block, structure: Block, program: Program, report: Report): void {
  if (block !== blocksIn(structure, 'mechanism')[0]) {
    report.error(block.range, `${structure.name.text} has a mechanism already`, 'join the two blocks');
  }
  for (const good of goodsIn(block, 'strews')) {
    if (good.kind === 'variable' || report.touches(good.range)) continue;
    report.error(good.range, 'strews takes a variable', 'write `strews $rubble` and paint with that, or use `holds`');
  }
  const event = argumentIn(block, 'event');
  if (event?.kind !== 'word') return;
  const step = readStep(event.text, program);
  checkStep(step, event.range, false, program, report);
  const inside = [...program.survey.reachedFrom(structure)].map(({ name }) => name.text);
  const stray = step.structures?.find((name) => !inside.includes(name));
  if (stray === undefined || report.touches(event.range)) return;
  const hint = didYouMean(stray, [...inside, ...program.vocabulary.names]);
  report.error(event.range, `${stray} is neither an element nor a structure in ${structure.name.text}`, hint);
}

function checkMission(mission: Block, owner: Block, { survey, vocabulary }: Program, report: Report): void {
  const stages = blocksIn(mission, 'stage');
  if (stages.length === 0)
    report.error(mission.range, 'this mission has no stage', 'add one, as in: stage { count 2~4 }');
  // A variable may come to anything.
  const isSame = (a: Argument, b: Argument): boolean =>
    a.kind !== 'word' || b.kind !== 'word' || familyNamed(a.text, vocabulary) === familyNamed(b.text, vocabulary);
  const has = (goods: readonly Argument[], good: Argument): boolean => goods.some((other) => isSame(other, good));
  const given: Argument[] = [];
  for (const stage of stages) {
    const options = survey.usesIn(owner).flatMap(({ choice, target }) => (choice === stage ? target : []));
    if (options.length === 0) {
      report.error(
        stage.range,
        'there is no mechanism for this stage',
        'name a structure, or add @import "std/mechanisms"',
      );
      return;
    }
    const all = (key: string): Argument[] => options.flatMap((option) => goodsOf(option, key));
    for (const key of ['takes', 'gives']) {
      const lacking = goodsIn(stage, key).find((good) => !has(all(key), good));
      if (lacking) report.error(lacking.range, `no mechanism of this stage ${key} ${textOf(lacking)}`);
    }
    const lackOf = (goods: readonly Argument[]): Argument | undefined =>
      goods.find((good) => good.kind === 'word' && vocabulary.find(good.text) !== vocabulary.none && !has(given, good));
    const lacks = options.map((option) => lackOf(goodsOf(option, 'takes')));
    const lack = lackOf(goodsIn(stage, 'takes')) ?? (lacks.includes(undefined) ? undefined : lacks[0]);
    if (lack && !report.touches(lack.range)) {
      const hint = `put a stage before it, as in: stage { gives ${textOf(lack)} }`;
      report.error(stage.range, `this stage takes ${textOf(lack)}, but no earlier stage gives that`, hint);
    }
    given.push(...all('gives'));
  }
}

function goodsOf(structure: Block, key: string): Argument[] {
  return blocksIn(structure, 'mechanism').flatMap((block) => goodsIn(block, key));
}

function goodsIn(block: Block, key: string): Argument[] {
  return settingsIn(block, key).map(({ args }) => args[0]);
}
