// Painting in the rows of a `[map]`.
import { pointOf } from '../../../grid/grid.js';
import type { TextEdit } from '../../editing.js';
import type { El } from '../element-ids.js';
import { DEFAULT_CODES, ELEMENT_NAMES } from '../elements.js';
import { MapCodes } from '../formats/read-map.js';
import { partOf } from '../formats/reading.js';
import { SPARE_CODES } from '../formats/write-map.js';
import { Excerpt } from './excerpt.js';

const CODES_END = /^[ \t]*\[\/mapcodes\]/im;
const GAME_START = /^[ \t]*\[game\]/im;
const MAPS = /^[ \t]*\[(map|objects)\].*?^[ \t]*\[\/\1\]/gims;

/** Writes elements into the map, by cell, as far as its rows reach and there are codes for them. */
export function paintMap(plain: Excerpt, index: number, cells: ReadonlyMap<number, El>): Excerpt {
  const excerpt = withCodes(plain, index, new Set(cells.values()));
  const { sections, cave } = excerpt;
  const codes = new MapCodes(excerpt.reading, excerpt.file.mapCodes);
  const rows = codes.unindented(sections.rows, sections.mapTag ?? sections.tag, cave.settings.width);
  const edits = [...cells].flatMap(([cell, element]): TextEdit | [] => {
    const { x, y } = pointOf(cave.settings, cell);
    const code = codes.codeOf(element);
    if (code === undefined || !rows[y] || rows[y].text.length < (x + 1) * code.length) return [];
    return excerpt.replacing(partOf(rows[y], x * code.length, code.length), code);
  });
  return edits.length > 0 ? excerpt.with(edits) : plain;
}

/** Declares a code for each element that has none. It is one that no map has, so no other cave changes. */
function withCodes(excerpt: Excerpt, index: number, elements: ReadonlySet<El>): Excerpt {
  const codes = new MapCodes(excerpt.reading, excerpt.file.mapCodes);
  const lacking = [...elements].filter((element) => codes.codeOf(element) === undefined);
  if (lacking.length === 0 || codes.length > 1) return excerpt;
  const { whole } = excerpt;
  const rows = [...whole.matchAll(MAPS)].map(([section, name]) =>
    /objects/i.test(name) && !/^\s*Map=/im.test(section) ? '' : section.replace(/^[ \t]*\[.*/gm, ''),
  );
  const used = new Set([...rows.join(''), ...DEFAULT_CODES.keys()]);
  const spare = SPARE_CODES.filter((code) => !used.has(code) && !codes.meanings.has(code));
  const lines = lacking.slice(0, spare.length).map((element, at) => `${spare[at]}=${ELEMENT_NAMES[element]}\n`);
  const end = whole.search(CODES_END);
  const at = end < 0 ? whole.search(GAME_START) : end;
  if (at < 0 || lines.length === 0) return excerpt;
  const insert = end < 0 ? `[mapcodes]\nLength=1\n${lines.join('')}[/mapcodes]\n` : lines.join('');
  return Excerpt.of(whole.slice(0, at) + insert + whole.slice(at), index);
}
