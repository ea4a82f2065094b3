import { didYouMean } from '../../diagnostics/diagnostics.js';
import type { Report } from '../../diagnostics/report.js';
import type { Program } from '../program.js';
import { CONTEXTS, type ContextName, contextIn, ruleOf } from '../schema.js';
import { type Block, keyOf, type Setting } from '../syntax.js';

/** Reports settings, blocks and directives that do not exist, or not where they stand. */
export function checkKeywords(program: Program, report: Report): void {
  for (const { entry, context } of program.survey.places) {
    if (entry.kind !== 'setting' && entry.kind !== 'block') continue;
    const isKnown = entry.kind === 'setting' ? ruleOf(entry, context) : contextIn(entry, context);
    if (!isKnown) report.error(entry.name.range, ...describe(entry, context, program));
  }
}

function keywordsOf(context: (typeof CONTEXTS)[ContextName]): string[] {
  return Object.keys({ ...context.settings, ...context.blocks });
}

function describe(
  entry: Setting | Block,
  contextName: ContextName,
  program: Program,
): [message: string, hint?: string] {
  const context = CONTEXTS[contextName];
  const { text } = entry.name;
  const key = keyOf(entry);
  const keywords = keywordsOf(context);
  if (keywords.includes(key)) return entry.kind === 'block' ? [`${text} takes no block`] : [`expected { after ${text}`];

  const homes = Object.values(CONTEXTS).filter((other) => keywordsOf(other).includes(key));
  if (homes.length > 0) {
    return [`${text} cannot stand ${context.where}`, `it belongs ${homes.map(({ where }) => where).join(' or ')}`];
  }
  const isDirective = key.startsWith('@');
  const takesValue =
    entry.kind === 'setting' && entry.args.length > 0 && context.settings !== undefined && contextName !== 'file';
  if (context.named && !isDirective && !takesValue) {
    return [`expected { after ${text}`, keywords.includes(`@${key}`) ? `did you mean @${key}?` : `write ${text} { }`];
  }
  const known = isDirective && !keywords.includes('@choose') ? keywordsOf(CONTEXTS.file) : keywords;
  const hint =
    hintForStray(entry, contextName, program) ??
    didYouMean(text, known) ??
    (known.length > 0 ? `expected one of ${known.join(', ')}` : undefined);
  return [`unknown ${isDirective ? 'directive' : entry.kind} ${text}`, hint];
}

/** For a word that is no keyword, but means something else. */
function hintForStray(entry: Setting | Block, contextName: ContextName, program: Program): string | undefined {
  const { text } = entry.name;
  const { settings = {}, blocks = {} } = CONTEXTS[contextName];
  if (entry.kind === 'block') {
    const isStructure = 'relations' in blocks && program.main.visible.has(text);
    return isStructure ? `to place it, write relations { ${text} { … } }` : undefined;
  }
  const flag = text.toUpperCase();
  const types = Object.values(settings).flatMap(({ takes }) => takes);
  if (types.some((type) => typeof type === 'object' && type.flags.includes(flag))) {
    return `${flag} is a flag: write it after flags, with | between several`;
  }
  if (types.includes('elements') && entry.args.length === 0 && program.vocabulary.find(text) !== undefined) {
    return `${text} is an element: write it as a value, with commas between several`;
  }
  return undefined;
}
