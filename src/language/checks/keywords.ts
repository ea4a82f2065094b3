import { didYouMean } from '../../grid/diagnostics.js';
import type { Program } from '../program.js';
import type { Report } from '../report.js';
import { CONTEXTS, type ContextName, contextIn, RESERVED_WORDS, ruleOf } from '../schema.js';
import { type Block, keyOf, type Setting } from '../syntax.js';

/** Reports settings, blocks and directives that do not exist, or not where they stand. */
export function checkKeywords({ survey }: Program, report: Report): void {
  for (const { entry, context } of survey.places) {
    if (entry.kind !== 'setting' && entry.kind !== 'block') continue;
    const isKnown = entry.kind === 'setting' ? ruleOf(entry, context) : contextIn(entry, context);
    if (!isKnown) report.error(entry.name.range, ...describe(entry, context));
  }
}

function keywordsOf(context: (typeof CONTEXTS)[ContextName]): string[] {
  return Object.keys({ ...context.settings, ...context.blocks });
}

function describe(entry: Setting | Block, contextName: ContextName): [message: string, hint?: string] {
  const context = CONTEXTS[contextName];
  const { text } = entry.name;
  const key = keyOf(entry);
  const keywords = keywordsOf(context);
  if (RESERVED_WORDS.includes(key)) return [`${text} is a reserved word, with no meaning yet`];
  if (keywords.includes(key)) return entry.kind === 'block' ? [`${text} takes no block`] : [`expected { after ${text}`];

  const homes = Object.values(CONTEXTS).filter((other) => keywordsOf(other).includes(key));
  if (homes.length > 0) {
    return [`${text} cannot stand ${context.where}`, `it belongs ${homes.map(({ where }) => where).join(' or ')}`];
  }
  const isDirective = key.startsWith('@');
  const takesValue = entry.kind === 'setting' && entry.args.length > 0 && contextName === 'choose';
  if (context.named && !isDirective && !takesValue) {
    return [`expected { after ${text}`, keywords.includes(`@${key}`) ? `did you mean @${key}?` : `write ${text} { }`];
  }
  const known = isDirective && !keywords.includes('@choose') ? keywordsOf(CONTEXTS.file) : keywords;
  const hint = didYouMean(text, known) ?? (known.length > 0 ? `expected one of ${known.join(', ')}` : undefined);
  return [`unknown ${isDirective ? 'directive' : entry.kind} ${text}`, hint];
}
