// A .dac file names a .dat file, and says how Tile World is to play it.
import { didYouMean, InputError, type Source, type SourceRange } from '../../../diagnostics/diagnostics.js';
import { shortened } from '../../../diagnostics/report.js';
import { decodeOpening } from '../../../text/decode.js';
import { openSource } from '../../../text/reading.js';
import type { FindFile, Format, Lose, Reading, Target } from '../../format.js';
import { defineFormat } from '../../writing.js';
import type { Header, Level, Ruleset } from '../level.js';
import { dat } from './dat.js';
import { type ConfiguredHeader, type LevelEntry, packLevel } from './entry.js';
import { tws } from './tws.js';
import { solutionNamesOfDac, stemOf } from './tws-names.js';

interface Setting {
  readonly value: string;
  readonly range: SourceRange;
}

const LONGEST_NAME = 255;
const UNFIXED = 'the levels are read without the changes that fixlynx makes in Tile World';
const YES_OR_NO = { pattern: /^[yn]/i, wanted: 'y or n' };
const FILE_NAME = { pattern: /./, wanted: "a file's name" };
const VALUES = new Map([
  ['file', FILE_NAME],
  ['ruleset', { pattern: /^(lynx|ms)$/i, wanted: 'lynx or ms' }],
  ['lastlevel', { pattern: /^0*[1-9]\d{0,4}$/, wanted: "a level's number" }],
  ['usepasswords', YES_OR_NO],
  ['fixlynx', YES_OR_NO],
  ['fileinsetsdir', YES_OR_NO],
  ['name', { pattern: /./, wanted: 'a name' }],
  ['messages', FILE_NAME],
]);

export const dac: Format<Level, Header, LevelEntry> = defineFormat({
  name: 'dac',
  extensions: ['.dac'],
  recognises: (bytes) => /^\s*(#.*\n\s*)*file[ \t]*=/i.test(decodeOpening(bytes)),
  read,
  pack: packLevel,
  assemble,
  companions: [
    {
      // The settings are not lost: they are in the .dac file.
      format: { ...dat, assemble: ({ ruleset }, entries, lose) => dat.assemble({ ruleset }, entries, lose) },
      names: (fileName) => [datNameOf(fileName)],
    },
    { format: tws, names: solutionNamesOfDac },
  ],
});

function read(bytes: Uint8Array, fileName: string, beside?: FindFile): Reading<Level, ConfiguredHeader> {
  const source = openSource(fileName, bytes);
  const given = readSettings(source);
  const named = given.get('file');
  if (!named) throw new InputError(`${fileName} names no levels: its first line should be like file=set.dat`);
  // Tile World keeps its .dac files in sets/ and its .dat files in data/.
  const places = [named.value, `../data/${named.value}`];
  if (/^n/i.test(given.get('fileinsetsdir')?.value ?? '')) places.reverse();
  const file = beside?.(places[0]) ?? beside?.(places[1]);
  if (!file) fail(`there is no ${shortened(named.value, LONGEST_NAME)} beside ${fileName}`, named.range);
  const { set, warnings: ofLevels } = dat.read(file.bytes, file.name);
  const warnings = [...ofLevels];
  const ruleset = (given.get('ruleset')?.value.toLowerCase() as Ruleset | undefined) ?? set.header.ruleset;
  const settings = [...given].flatMap(([key, { value }]) =>
    key === 'file' || key === 'ruleset' ? [] : `${key}=${value}`,
  );
  const fix = given.get('fixlynx');
  const isFixed = fix !== undefined && /^y/i.test(fix.value);
  if (isFixed) warnings.push({ severity: 'warning', message: UNFIXED, range: fix.range });
  const comments = Array.from(source.text.matchAll(/^[ \t]*#(.*)/gm), ([, text]) => text.trimEnd());
  const header = { ruleset, ...(settings.length > 0 && { settings }), ...(comments.length > 0 && { comments }) };
  const caves = set.caves.map((level) => ({ ...level, ruleset, ...(isFixed && { doubt: UNFIXED }) }));
  return { set: { header, caves }, warnings };
}

function readSettings(source: Source): Map<string, Setting> {
  const settings = new Map<string, Setting>();
  for (const [index, text] of source.text.split('\n').entries()) {
    const rangeOf = (part: string, from: number): SourceRange => {
      const [line, column] = [index + 1, text.indexOf(part, from) + 1];
      return { source, start: { line, column }, end: { line, column: column + part.length } };
    };
    const content = text.trim();
    if (content === '' || content.startsWith('#')) continue;
    const equals = text.indexOf('=');
    if (equals < 0) fail('expected a setting, such as ruleset=lynx', rangeOf(content, 0));
    const [word, value] = [text.slice(0, equals).trim(), text.slice(equals + 1).trim()];
    const key = word.toLowerCase();
    const rule = VALUES.get(key);
    if (!rule) {
      const hint = didYouMean(key, VALUES.keys()) ?? `the settings are ${[...VALUES.keys()].join(', ')}`;
      fail(`unknown setting ${shortened(word)}`, rangeOf(word, 0), hint);
    }
    const range = rangeOf(value, equals + 1);
    if (!rule.pattern.test(value)) fail(`${key} must be ${rule.wanted}`, range);
    settings.set(key, { value, range });
  }
  return settings;
}

function assemble(header: ConfiguredHeader, _: Iterable<LevelEntry>, __: Lose, target?: Target): Uint8Array[] {
  if (!target)
    throw new InputError('a .dac file cannot stand alone: write it to a file, so that a .dat can go beside it');
  const lines = [`file=${datNameOf(target.name)}`, `ruleset=${header.ruleset}`, ...(header.settings ?? [])];
  const comments = (header.comments ?? []).map((text) => `#${text}`);
  return [new TextEncoder().encode(`${[...lines, ...comments].join('\n')}\n`)];
}

/** Tile World reads the name only up to a space. */
function datNameOf(dacName: string): string {
  return `${stemOf(dacName).replace(/\s/g, '_')}.dat`;
}

function fail(message: string, range: SourceRange, hint?: string): never {
  throw new InputError([{ severity: 'error', message, range, hint }]);
}
