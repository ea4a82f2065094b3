import type { Diagnostic, SourceRange } from '../../diagnostics/diagnostics.js';
import type { Graph, Param } from '../../graph/graph.js';
import { Legend } from '../../graph/legend.js';
import type { Program } from '../program.js';
import { argumentIn, type Block, keyOf, membersOf, settingsIn, textOf } from '../syntax.js';
import { attributesOf, legendEntries, lowerAttribute } from './cave.js';
import { lowerConditions } from './conditions.js';
import { StreamKeys } from './keys.js';
import { usesLevels } from './levels.js';
import { lowerStructures } from './structures.js';
import { lowerDefinitions } from './values.js';

/** The program must have passed all checks. */
export function lowerProgram(program: Program, root: Block, warnings: readonly Diagnostic[]): Graph {
  const { game, vocabulary } = program;
  const keys = new StreamKeys();
  const variesGround = settingsIn(program.main, '@vary').length > 0;
  const ideas = argumentIn(program.main, '@ideas');
  return {
    game,
    vocabulary,
    warnings,
    params: lowerParams(program),
    legend: new Legend(legendEntries(program)),
    settings: attributesOf(program).map((attribute) => lowerAttribute(attribute, keys.next(keyOf(attribute)), program)),
    conditions: lowerConditions(program),
    root: lowerStructures(program, root),
    settingRanges: settingRangesOf(program),
    size: program.options.size,
    ideas: ideas ? membersOf(ideas).map((idea) => textOf(idea).toLowerCase()) : [],
    variesGround,
    variesByLevel: variesGround || usesLevels(program),
  };
}

function settingRangesOf({ survey }: Program): Map<SourceRange, SourceRange[]> {
  const rangesIn = ({ entries }: Block): SourceRange[] =>
    entries.flatMap(({ kind, range }) => (kind === 'block' ? [] : range));
  return new Map(survey.all('block').map(({ entry }) => [entry.range, rangesIn(entry)]));
}

function lowerParams({ params, vocabulary }: Program): Param[] {
  return params.flatMap((param) =>
    lowerDefinitions([param], vocabulary).map((definition) => ({
      ...definition,
      defaultText: param.initial ? textOf(param.initial) : '',
    })),
  );
}
