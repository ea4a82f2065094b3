// A file with `@set` is a whole game: a header, and a list of generators in play order.
import { type Diagnostic, didYouMean, InputError, type Source, type SourceRange } from '../diagnostics/diagnostics.js';
import { LIMITS, overLimit } from '../diagnostics/limits.js';
import { Report } from '../diagnostics/report.js';
import { warnOfSecondSetting } from './checks/attributes.js';
import { checkSyntax } from './checks/syntax.js';
import { type Module, moduleAlone } from './modules.js';
import { attributesIn, LINE_HINT, readLine, type SetAttribute, type SetEntry } from './set-line.js';
import { Survey } from './survey.js';
import { type Block, blocksIn, keyOf, type SetLine, textOf } from './syntax.js';

export type { SetEntry, SetOffer } from './set-line.js';

interface SetText {
  readonly text: string;
  readonly range: SourceRange;
}

export interface SetFile {
  readonly entries: readonly SetEntry[];
  /** What the file says of the whole set. */
  readonly texts: Readonly<Partial<Record<TextName, SetText>>>;
  /** Those of the `@cave` that is for all lines. */
  readonly attributes: readonly SetAttribute[];
  readonly warnings: readonly Diagnostic[];
}

const TEXT_NAMES = ['Name', 'Author', 'Date', 'Description', 'Story', 'Remark', 'WWW', 'Lives', 'BonusLife'] as const;
type TextName = (typeof TEXT_NAMES)[number];

const TEXT_HINT = `the header takes ${TEXT_NAMES.join(', ')}; a cave's attribute goes in @cave { … }, and a parameter goes on its generator's line`;

/** Undefined if the file has no `@set`. Throws an `InputError`. Whether the generators exist is not looked at. */
export function readSetFile(source: Source): SetFile | undefined {
  if (!/@set/i.test(source.text)) return undefined;
  // The lines of `@cave` are passed on whole, and read with each generator.
  const module = moduleAlone(source, { isAllText: true });
  const [block] = blocksIn(module, '@set');
  if (!block) return undefined;

  const lines = block.entries.filter((entry) => entry.kind === 'generator');
  const excess = lines.flatMap(({ offers }) => offers).at(LIMITS.setLines.most);
  if (excess) throw new InputError([overLimit('setLines', excess.range)]);

  const report = new Report();
  const shared = blocksIn(block, '@cave');
  const nested = [...shared, ...lines.flatMap(({ cave }) => cave ?? [])];
  checkSyntax({ survey: new Survey([{ ...module, entries: [...module.entries, ...nested] }]) }, report);
  checkStrays(module, block, nested, report);
  const texts = readTexts(block, report);
  const entries = lines.flatMap((line) => (isMeantAsText(line, report) ? [] : readLine(line, report)));
  if (lines.length === 0 && report.errorCount === 0)
    report.error(block.range, 'this @set names no generator', LINE_HINT);
  let total = 0;
  for (const { count, range } of entries) {
    total += count;
    if (total <= LIMITS.setCaves.most) continue;
    report.add(overLimit('setCaves', range));
    break;
  }
  if (report.errorCount > 0) throw new InputError(report.all());
  return { entries, texts, attributes: shared.flatMap(attributesIn), warnings: report.all() };
}

function checkStrays(module: Module, set: Block, caves: readonly Block[], report: Report): void {
  for (const entry of module.entries) {
    if (entry === set || (entry.kind !== 'block' && entry.kind !== 'setting') || keyOf(entry) === '@game') continue;
    if (keyOf(entry) === '@set') report.error(entry.name.range, 'a file has only one @set', 'join them');
    else {
      const hint = keyOf(entry) === '@cave' ? 'move it into @set, where it is for all lines' : 'move it to a generator';
      report.error(entry.name.range, `${entry.name.text} cannot stand beside @set`, hint);
    }
  }
  for (const block of [set, ...caves].flatMap((parent) => blocksIn(parent))) {
    if (caves.includes(block)) continue;
    const hint = `attributes for one line follow it, as in: ${block.name.text} @cave { Name=Dens }`;
    report.error(block.range, `${block.name.text} takes no block here`, hint);
  }
}

function readTexts({ entries }: Block, report: Report): SetFile['texts'] {
  const texts: Partial<Record<TextName, SetText>> = {};
  for (const line of entries.filter((entry) => entry.kind === 'attribute')) {
    const { name, words, range } = line;
    const known = textNamed(name.text);
    const text = textOf(words[0]).trim();
    if (!known)
      report.error(name.range, `unknown setting ${name.text}`, didYouMean(name.text, TEXT_NAMES) ?? TEXT_HINT);
    else if (known === 'Story' && texts.Story) texts.Story = { ...texts.Story, text: `${texts.Story.text}\n${text}` };
    else if (texts[known]) report.error(name.range, `${name.text} is given twice`);
    else if (text === '') report.error(range, `expected a text after ${name.text}=`, 'write one, or remove the line');
    else {
      warnOfSecondSetting(line, TEXT_NAMES, report);
      texts[known] = { text, range };
    }
  }
  return texts;
}

function textNamed(word: string): TextName | undefined {
  return TEXT_NAMES.find((name) => name.toLowerCase() === word.toLowerCase());
}

function isMeantAsText({ offers: [{ generator }] }: SetLine, report: Report): boolean {
  const meant = generator.kind === 'word' && textNamed(generator.text);
  if (!meant) return false;
  report.error(generator.range, `expected = after ${generator.text}`, `write ${meant}= and the text, without quotes`);
  return true;
}
