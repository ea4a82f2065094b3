// Chooses the map codes of a file, and writes maps in them.
import { type Grid, pointOf } from '../../../grid/grid.js';
import type { CaveObject } from '../cave.js';
import { El } from '../element-ids.js';
import { ELEMENT_TABLE } from '../element-table.js';
import { DEFAULT_CODES, ELEMENT_COUNT, ELEMENT_NAMES } from '../elements.js';

const PRINTABLE = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index));
/** These would start a comment or a tag, or spoil a declaration. */
const FORBIDDEN = ';[=';
/** GDash reads these, but does not choose them itself. */
const LAST_RESORT = '<>&]/\\';
export const SPARE_CODES = [
  ...PRINTABLE.filter((code) => !DEFAULT_CODES.has(code) && !FORBIDDEN.includes(code) && !LAST_RESORT.includes(code)),
  ...LAST_RESORT,
];

/** The codes of a file that maps are added to. */
interface FileCodes {
  readonly meanings: ReadonlyMap<string, El>;
  /** The characters in its maps. */
  readonly typed: ReadonlySet<string>;
}

export class MapWriter {
  /** The lines of `[mapcodes]`. */
  readonly declarations: readonly string[];
  private readonly codes = ELEMENT_TABLE.map((row) => row.code);

  constructor(maps: readonly Grid[], file?: FileCodes) {
    const spare = file ? this.adopt(file) : SPARE_CODES;
    const counts = new Float64Array(ELEMENT_COUNT);
    for (const { cells } of maps) for (let i = 0; i < cells.length; i++) counts[cells[i]]++;
    // A Point can stand in for any element but NONE, and must for UNKNOWN.
    const need = (element: El): number => (element === El.NONE ? Number.MAX_SAFE_INTEGER : counts[element]);
    const wanting: El[] = [];
    counts.forEach((count, element) => {
      if (count > 0 && this.codes[element] === undefined && element !== El.UNKNOWN) wanting.push(element);
    });
    const chosen = wanting.sort((a, b) => need(b) - need(a)).slice(0, spare.length);
    this.declarations = chosen
      .sort((a, b) => a - b)
      .map((element, index) => {
        this.codes[element] = spare[index];
        return `${spare[index]}=${ELEMENT_NAMES[element]}`;
      });
  }

  /** Gives the codes that are still free. */
  private adopt({ meanings, typed }: FileCodes): string[] {
    this.codes.forEach((code, element) => {
      if (code !== undefined && meanings.get(code) !== element) this.codes[element] = undefined;
    });
    for (const [code, element] of meanings) if (!FORBIDDEN.includes(code[0])) this.codes[element] ??= code;
    const [{ length }] = meanings.keys();
    return SPARE_CODES.map((code) => code.repeat(length)).filter((code) => !meanings.has(code) && !typed.has(code[0]));
  }

  /** The rows, and objects for the cells whose element has no code. */
  write(map: Grid): { rows: string[]; points: CaveObject[] } {
    const rows: string[] = [];
    const points: CaveObject[] = [];
    for (let start = 0; start < map.cells.length; start += map.width) {
      let row = '';
      for (let index = start; index < start + map.width; index++) {
        const element = map.cells[index];
        const code = this.codes[element];
        if (code === undefined) points.push({ command: { kind: 'Point', ...pointOf(map, index), element } });
        row += code ?? ' ';
      }
      rows.push(row);
    }
    return { rows, points };
  }
}
