// Reorders, renames, drops and adds the caves of a file, and leaves every other line as it was typed.
import { unpadded } from '../../../text/decode.js';
import { type LineSpan, Lines, type Placing } from '../../splicing.js';
import type { Cave } from '../cave.js';
import { lineEndsOf } from './decode.js';
import { inheritedOf } from './read.js';
import { Reading } from './reading.js';
import { type CaveSections, type FileSections, splitSections } from './sections.js';
import { caveLines } from './write.js';
import { MapWriter } from './write-map.js';

const CAVE_END = /^\s*\[\/cave\]/i;
const NAME = /^Name=/i;
/** XDC's count of a file's caves. */
const CAVES = /(?<=^\s*Caves=)\d+/i;

/** `whole` is the text of `bytes`, with its own line ends. */
export function rearranged(bytes: Uint8Array, whole: string, order: readonly Placing<Cave>[]): string {
  const reading = new Reading(bytes, 'file');
  const file = splitSections(reading);
  const [text] = unpadded(whole).split('\0', 1);
  const lines = new Lines(text, lineEndsOf(text));
  const spans = spansOf(file, lines);

  const { cave: inherited, codes } = inheritedOf(reading, file);
  const fresh = order.flatMap((it) => ('cave' in it ? (it.cave.map ?? []) : []));
  // A character that a map has by mistake must not come to mean something.
  const typed = new Set(
    file.caves.flatMap(({ rows, objects }) =>
      [rows, ...objects.map((it) => it.rows)].flat().flatMap((row) => [...row.text]),
    ),
  );
  const maps = new MapWriter(fresh, { meanings: codes.meanings, typed });
  const blocks = order.map((it) => {
    if ('cave' in it) return lines.joined(caveLines(it.cave, maps, inherited));
    const sections = file.caves[it.number - 1];
    if (it.name !== undefined) rename(sections, lines, it.name);
    const block = lines.textOf(spans[it.number - 1]);
    if (CAVE_END.test(lines.at(sections.end))) return block;
    return block + lines.joined([...(/[\r\n]$/.test(block) ? [] : ['']), '[/cave]']);
  });
  declare(maps.declarations, file, lines);
  for (const { number } of file.attributes) {
    if (order.length !== spans.length) lines.replace(number, lines.at(number).replace(CAVES, String(order.length)));
  }
  return lines.spliced(spans, blocks) + whole.slice(text.length);
}

/** A cave takes along the comments that stand directly above it. */
function spansOf({ caves }: FileSections, lines: Lines): LineSpan[] {
  let free = 1;
  return caves.map(({ tag, end }) => {
    const first = Math.max(free, lines.commentsAbove(tag.number, ';'));
    free = Math.min(lines.count + 1, end + Number(CAVE_END.test(lines.at(end))));
    return { first, end: free };
  });
}

function rename({ tag, attributes }: CaveSections, lines: Lines, name: string): void {
  const own = attributes.findLast(({ text }) => NAME.test(text));
  if (own) lines.replace(own.number, `${lines.at(own.number).split('=', 1)[0]}=${name}`);
  else lines.replace(tag.number, lines.at(tag.number), `Name=${name}`);
}

function declare(declarations: readonly string[], { mapCodes, caves }: FileSections, lines: Lines): void {
  if (declarations.length === 0) return;
  const last = mapCodes.at(-1)?.number;
  if (last) {
    lines.replace(last, lines.at(last), ...declarations);
    return;
  }
  let game = caves[0].tag.number;
  while (game > 1 && !/^\s*\[game\]/i.test(lines.at(game))) game--;
  lines.replace(game, '[mapcodes]', 'Length=1', ...declarations, '[/mapcodes]', lines.at(game));
}
