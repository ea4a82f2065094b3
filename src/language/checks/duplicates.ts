import type { Diagnostic } from '../../diagnostics/diagnostics.js';
import type { Report } from '../../diagnostics/report.js';
import { isCharacterKey } from '../lower/maps.js';
import type { Program } from '../program.js';
import { ruleOf } from '../schema.js';
import { keyOf, legendLinesIn, type Name } from '../syntax.js';
import { definitionsIn } from '../variables.js';

/** Reports what is defined twice, and warns of a setting that is given twice. */
export function checkDuplicates({ survey, modules, vocabulary }: Program, report: Report): void {
  const refuse = (what: string, names: readonly Name[]): void => {
    for (const [name, notes] of repeats(names.map((one) => [one.text, one]))) {
      report.error(name.range, `${what}${name.text} is defined twice`, undefined, notes);
    }
  };
  const nameOf = ({ name }: { readonly name: Name }): Name => name;
  for (const module of modules) {
    refuse('the structure ', module.structures.map(nameOf));
    refuse('the parameter ', definitionsIn(module, '@param').map(nameOf));
  }
  for (const holder of [...modules, ...survey.structures]) {
    const keys = legendLinesIn(holder).map(({ key }) => key);
    refuse('the character ', keys.filter(isCharacterKey));
    refuse(
      'the id ',
      keys.filter((key) => !isCharacterKey(key)),
    );
  }
  for (const { entry } of survey.all('block')) refuse('$', definitionsIn(entry, 'let').map(nameOf));

  const singles = new Map<object, [string, Name][]>();
  const note = (holder: object, entry: { readonly name: Name }): void => {
    if (!singles.has(holder)) singles.set(holder, []);
    singles.get(holder)?.push([keyOf(entry), entry.name]);
  };
  for (const { entry, context, parent } of survey.all('setting')) {
    const rule = ruleOf(entry, context);
    if (rule && !rule.repeats) note(parent, entry);
  }
  for (const { entry, parent } of survey.all('attribute', 'cave')) {
    const isHiding = !entry.when || !singles.get(parent)?.some(([key]) => key === keyOf(entry));
    if (isHiding && !vocabulary.settings.isRepeatable?.(entry.name.text)) note(parent, entry);
  }
  for (const [name, notes] of [...singles.values()].flatMap(repeats)) {
    report.warn(name.range, `${name.text} is given twice, and the last one counts`, undefined, notes);
  }
}

/** Each name whose key came before, with a note that points there. */
function repeats(names: readonly [key: string, name: Name][]): [Name, Diagnostic['notes']][] {
  const firsts = new Map(names.toReversed());
  return names.flatMap(([key, name]): [Name, Diagnostic['notes']][] => {
    const first = firsts.get(key) ?? name;
    return first === name ? [] : [[name, [{ message: 'the first is here', range: first.range }]]];
  });
}
