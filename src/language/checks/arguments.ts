import type { Report } from '../../diagnostics/report.js';
import type { Program } from '../program.js';
import { type ArgumentType, ruleOf } from '../schema.js';
import { type Argument, asExpression, flagsOf, keyOf, textOf } from '../syntax.js';

/** Reports arguments that are missing, left over or of the wrong form. */
export function checkArguments({ survey }: Program, report: Report): void {
  for (const { entry, context } of survey.all('setting')) {
    const rule = ruleOf(entry, context);
    if (!rule) continue;
    const key = keyOf(entry);
    const hint = `write for example: ${key} ${rule.example}`;
    const wrong = rule.takes.findIndex((type, index) => !entry.args[index] || !fits(entry.args[index], type));
    const argument = entry.args.at(wrong < 0 ? rule.takes.length : wrong);
    if (wrong >= 0 && !argument) report.error(entry.range, `${key} lacks ${nounFor(rule.takes[wrong])}`, hint);
    else if (argument) {
      const expected = wrong < 0 ? `nothing more after ${key}` : nounFor(rule.takes[wrong]);
      report.error(argument.range, `expected ${expected}, found ${textOf(argument)}`, hint);
    } else if (rule.words && !rule.words.includes(textOf(entry.args[0]).toLowerCase())) {
      report.error(entry.args[0].range, `expected ${rule.words.join(' or ')}, found ${textOf(entry.args[0])}`, hint);
    }
  }
  for (const { entry } of survey.all('legend')) {
    if (!asExpression(entry.value))
      report.error(entry.value.range, `expected an element, found ${textOf(entry.value)}`);
  }
}

function fits(argument: Argument, type: ArgumentType): boolean {
  if (typeof type === 'object') return flagsOf(argument).length > 0;
  if (type === 'name') return argument.kind === 'word' && !/[-:^*+]/.test(argument.text);
  if (type === 'names' && argument.kind === 'set')
    return argument.members.every(({ value, weight }) => !weight && value.kind === 'word');
  if (type === 'reference' || type === 'names') return argument.kind === 'word';
  if (type === 'good') return argument.kind === 'word' || argument.kind === 'variable';
  if (type === 'string') return argument.kind === 'string';
  return asExpression(argument) !== undefined;
}

function nounFor(type: ArgumentType): string {
  if (typeof type === 'object') return 'flags joined by |';
  if (type === 'name') return 'a name';
  if (type === 'names') return 'names with commas between';
  if (type === 'reference') return 'the name of a structure';
  if (type === 'string') return 'a file name in double quotes';
  if (type === 'good') return 'one element';
  return type === 'elements' ? 'an element' : 'a value';
}
