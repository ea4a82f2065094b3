import { didYouMean } from '../../diagnostics/diagnostics.js';
import type { Report } from '../../diagnostics/report.js';
import type { Module } from '../modules.js';
import type { Program } from '../program.js';
import { ruleOf } from '../schema.js';
import { type Block, flagsOf } from '../syntax.js';

/** Reports flags that do not exist, and those that rule each other out. */
export function checkFlags({ survey }: Program, report: Report): void {
  const chosen = new Map<Block | Module, string>();
  for (const { entry, context, parent } of survey.all('setting')) {
    const type = ruleOf(entry, context)?.takes[0];
    if (typeof type !== 'object') continue;
    for (const { text, range } of flagsOf(entry.args[0])) {
      const flag = text.toUpperCase();
      if (!type.flags.includes(flag)) {
        const hint = didYouMean(text, type.flags) ?? `the flags here are ${type.flags.join(', ')}`;
        report.error(range, `unknown flag ${text}`, hint);
      } else if (type.exclusive.includes(flag)) {
        const other = chosen.get(parent) ?? flag;
        chosen.set(parent, other);
        if (other !== flag) report.error(range, `${flag} cannot go with ${other}`, 'keep one of them');
      }
    }
  }
}
