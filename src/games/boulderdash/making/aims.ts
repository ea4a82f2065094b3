// The words that `@cave` takes in place of a quota or a time, to say how it is to be fitted.
import { didYouMean } from '../../../diagnostics/diagnostics.js';
import type { Setting, SettingFault } from '../../../graph/vocabulary.js';
import type { Design } from '../../maker.js';
import { sameName } from '../formats/attribute-table.js';
import { checkSetting } from '../formats/attributes.js';

const AIMS = [
  { name: 'DiamondsRequired', value: 'all' },
  { name: 'DiamondsRequired', value: 'tight' },
  { name: 'CaveTime', value: 'race' },
] as const;

type Aim = (typeof AIMS)[number]['value'];

/** The attributes that are supplied or fitted if a generator leaves them open. */
type OpenAttribute = 'Colors' | 'DiamondValue' | 'DiamondsRequired' | 'CaveTime' | 'FrameTime';

function aimOf({ name, value }: Setting): Aim | undefined {
  return AIMS.find((aim) => sameName(aim.name, name) && sameName(aim.value, value))?.value;
}

/**
 * Drops each line with an aim, such as `CaveTime=race`, and the earlier lines of that attribute, which it overrides.
 */
export function withoutAims(lines: readonly Setting[]): Setting[] {
  return lines.filter(
    ({ name }, index) => !lines.slice(index).some((line) => sameName(line.name, name) && aimOf(line)),
  );
}

function lineOf({ drawings }: Design, attribute: string): Setting | undefined {
  return drawings[0]?.settings.findLast(({ name }) => sameName(name, attribute));
}

/** Whether the generator leaves this attribute to be fitted. A re-rolled cave has all its own. */
export function isUnset(design: Design, attribute: OpenAttribute): boolean {
  const line = lineOf(design, attribute);
  return design.drawings.length > 0 && (!line || aimOf(line) !== undefined);
}

export function aimsAt(design: Design, aim: Aim): boolean {
  return AIMS.some(({ name, value }) => value === aim && sameName(lineOf(design, name)?.value ?? '', aim));
}

/** As `checkSetting`, for a generator's line, which may name an aim. */
export function checkAimedSetting(setting: Setting): SettingFault | undefined {
  const fault = aimOf(setting) ? undefined : checkSetting(setting);
  const words = AIMS.filter(({ name }) => sameName(name, setting.name)).map(({ value }) => value);
  if (!fault || words.length === 0 || !/^[a-z]+$/i.test(setting.value)) return fault;
  return { ...fault, hint: didYouMean(setting.value, words) ?? `give a number, or ${words.join(' or ')}` };
}
