// `rewrite` blocks.
import type { MapSymbol } from '../../graph/nodes/map.js';
import { Rewrite, type RewriteStep } from '../../graph/nodes/rewrite.js';
import { orientationsOf, RULE_FLAGS, type Rule } from '../../graph/rewriting/rule.js';
import type { Vocabulary } from '../../graph/vocabulary.js';
import { fingerprint } from '../../random/fingerprint.js';
import type { Program } from '../program.js';
import type { Block, Entry, Name, Parent, RuleLine, RuleSyntax } from '../syntax.js';
import type { StreamKeys } from './keys.js';
import { LEAVE_ALONE, symbolsOf } from './maps.js';
import { flagsIn, valueIn, valuesIn } from './settings.js';
import { lowerValue } from './values.js';

export const ROW_BREAK = '|';

export interface StepSyntax {
  readonly line: RuleLine;
  /** The settings that follow it. */
  readonly own: Parent;
  /** Those before the block's first rule, which hold for every rule, and then its own. */
  readonly all: Parent;
}

export function stepsOf({ entries }: Block): StepSyntax[] {
  const shared: Entry[] = [];
  const steps: { line: RuleLine; own: Entry[] }[] = [];
  for (const entry of entries) {
    if (entry.kind === 'rules') steps.push({ line: entry, own: [] });
    else (steps.at(-1)?.own ?? shared).push(entry);
  }
  return steps.map(({ line, own }) => ({ line, own: { entries: own }, all: { entries: [...shared, ...own] } }));
}

export function rowsOf({ text }: Name): string[][] {
  return text.split(ROW_BREAK).map((row) => [...row]);
}

export function lowerRewrite(block: Block, keys: StreamKeys, structure: Block, program: Program): Rewrite {
  const { vocabulary } = program;
  const symbolOf = symbolsOf(structure, program);
  const steps = stepsOf(block).map(({ line: { rules, range }, all }): RewriteStep => {
    const [{ from, to }] = rules;
    const flags = new Set(flagsIn(all, 'flags', RULE_FLAGS));
    return {
      range,
      overrunHint: 'if this rule can always fit again, give it a count',
      // Named after what it does, a rule keeps its stream when others are added.
      key: keys.next(`=rule ${fingerprint(from.text + to.text)}`),
      rules: rules.map((rule) => lowerRule(rule, symbolOf, vocabulary)),
      flags,
      orientations: orientationsOf(flags),
      count: valueIn(all, 'count', vocabulary),
      chance: valueIn(all, 'chance', vocabulary),
      when: valuesIn(all, 'when', vocabulary),
    };
  });
  return new Rewrite(block.range, {
    key: keys.next('=rewrite'),
    rounds: valueIn(block, 'rounds', vocabulary),
    margin: valueIn(block, 'margin', vocabulary),
    steps,
  });
}

function lowerRule(
  rule: RuleSyntax,
  symbolOf: (character: string) => MapSymbol | undefined,
  vocabulary: Vocabulary,
): Rule {
  const [before, after] = [rowsOf(rule.from), rowsOf(rule.to)];
  const cells = before.flatMap((row, y) =>
    row.flatMap((character, x) => {
      // The same character on both sides keeps the cell, even if it stands for a set.
      const [from, to] = [character, after[y][x] === character ? LEAVE_ALONE : after[y][x]].map(symbolOf);
      return from || to ? { x, y, from, to } : [];
    }),
  );
  const weight = rule.weight && lowerValue(rule.weight, vocabulary);
  return { range: rule.range, width: before[0].length, height: before.length, cells, weight };
}
