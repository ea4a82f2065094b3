import { didYouMean, type SourceRange } from '../../diagnostics/diagnostics.js';
import type { Report } from '../../diagnostics/report.js';
import { Budget } from '../../graph/budget.js';
import { settingOf } from '../../graph/nodes/cave-setting.js';
import { Scope } from '../../graph/value.js';
import { readElement, type Vocabulary } from '../../graph/vocabulary.js';
import { lowerAttribute } from '../lower/cave.js';
import { lowerDefinitions } from '../lower/values.js';
import type { Program } from '../program.js';
import { EMPTY_NAME } from '../schema.js';
import { type Attribute, type Expression, keyOf, type Leaf, leavesOf, textOf } from '../syntax.js';
import { traitsOf } from '../variables.js';
import { ExpressionCheck } from './expression.js';

/** The rolls that a line is tried with: the lowest, the highest and one between, on each level. */
const TRIAL_FRACTIONS = [0, 0.5, 1 - Number.EPSILON];

/** Reports lines of `@cave` that the game would not take. */
export function checkAttributes(program: Program, report: Report): void {
  const { params, vocabulary, variables } = program;
  const values = new ExpressionCheck(program, report, variables.global);
  const canRoll = !program.main.isIncomplete && params.every(({ value }) => value && !report.touches(value.range));
  const definitions = canRoll ? lowerDefinitions(params, vocabulary) : [];
  const levels = Array.from({ length: vocabulary.settings.levels }, (_, index) => index + 1);
  const budget = new Budget();
  const trials = levels.flatMap((level) =>
    TRIAL_FRACTIONS.map((fraction) => ({
      fraction,
      scope: definitions.reduce((scope, definition) => scope.define(definition, fraction), new Scope(level, budget)),
    })),
  );

  for (const { entry } of program.survey.all('attribute', 'cave')) {
    if (keyOf(entry) === 'size') {
      report.error(entry.name.range, 'Size cannot be set here', 'the size_x and size_y of the root give the size');
      continue;
    }
    if (entry.when) {
      values.check(entry.when, 'decimal');
      if (traitsOf(entry.when, variables.global).has('per-level'))
        report.warn(entry.when.range, 'a line of @cave counts on all levels or on none, so level 1 decides');
    }
    if (vocabulary.settings.isText(entry.name.text)) warnOfSecondSetting(entry, vocabulary.settings.names, report);
    const rolled = entry.words.filter((word) => word.kind !== 'literal');
    const unrollable = rolled.find((word) => isSetOfOtherWords(word, vocabulary));
    if (unrollable) {
      const message = `commas pick one of several numbers or elements, and ${textOf(unrollable)} holds neither`;
      report.error(unrollable.range, message, 'put spaces between the words of a value');
      continue;
    }
    for (const word of rolled) values.checkEither(word, 'decimal');
    if (rolled.length > 0 && (!canRoll || report.touches(entry.range))) continue;
    const perLevel = rolled.find((word) => traitsOf(word, variables.global).has('per-level'));
    if (perLevel && vocabulary.settings.isPerLevel?.(entry.name.text) === false) {
      const message = `a cave has one ${entry.name.text} for all its levels, so that of level 1 counts`;
      report.warn(perLevel.range, message, 'give one value');
    }

    const line = lowerAttribute({ ...entry, when: undefined }, '', program);
    const fault = trials
      .slice(0, rolled.length > 0 ? undefined : TRIAL_FRACTIONS.length)
      .map(({ scope, fraction }) => vocabulary.settings.check(settingOf(line, scope, vocabulary, () => fraction)))
      .find((found) => found !== undefined);
    if (fault) report.error(fault.part === 'name' ? entry.name.range : valueRange(entry), fault.message, fault.hint);
  }
}

/** As in `Colors=Red,Blue,Green`. Where the first word looks like a misspelt element, it is taken for one. */
function isSetOfOtherWords(value: Expression, vocabulary: Vocabulary): boolean {
  const leaves = leavesOf(value);
  const isOther = (leaf: Leaf): boolean => leaf.kind === 'word' && readElement(leaf.text, vocabulary) === undefined;
  if (value.kind !== 'set' || leaves.length === 0 || !leaves.every(isOther)) return false;
  return !didYouMean(textOf(leaves[0]), [...vocabulary.names, EMPTY_NAME], vocabulary.misnomers);
}

/** Settings share lines elsewhere, but text takes all of its line. */
export function warnOfSecondSetting(entry: Attribute, names: readonly string[], report: Report): void {
  const range = valueRange(entry);
  const second = [...textOf({ range }).matchAll(/\s([\w.]+)=/g)]
    .map(([, word]) => word)
    .find((word) => names.some((name) => name.toLowerCase() === word.toLowerCase()));
  if (second) report.warn(range, `${second}= is part of the text of ${entry.name.text}`, 'give it a line of its own');
}

function valueRange({ words, range }: Attribute): SourceRange {
  return { ...range, start: words.at(0)?.range.start ?? range.start };
}
