// Sorts the statements of a file, a level or a tile by their names, and reports those that do not belong there.

import { type Report, shortened } from '../../../diagnostics/report.js';
import { counted } from '../../../diagnostics/words.js';
import {
  type Block,
  type Junk,
  type LegendBlock,
  type Property,
  partOf,
  type Rows,
  type Statement,
  type Token,
} from './syntax.js';
import type { Value } from './values.js';

type Named = Exclude<Statement, Junk>;

export interface Schema {
  /** Such as "a level". */
  readonly owner: string;
  readonly properties: readonly string[];
  readonly blocks: readonly string[];
  /** Hints for names, in lower case, that belong elsewhere. */
  readonly elsewhere?: ReadonlyMap<string, string>;
}

const REPEATABLE = ['Level', 'PlayTile', 'WallTile', 'Legend', 'Palette'];

export function headOf(statement: Named): Token {
  return statement.kind === 'property' ? statement.key : statement.keyword;
}

function spelling(name: string): string {
  return name.toLowerCase().replace(/^color/, 'colour');
}

export class Section {
  /** Its blocks other than maps and sprites, in the order of the file. */
  readonly blocks: Block[] = [];
  readonly legends: LegendBlock[] = [];
  private readonly byName = new Map<string, Named[]>();

  constructor(
    statements: readonly Statement[],
    schema: Schema,
    readonly report: Report,
  ) {
    for (const statement of statements) {
      if (statement.kind === 'junk') this.refuse(statement);
      else if (this.isClosed(statement)) this.add(statement, schema);
    }
  }

  first(name: string): Named | undefined {
    return this.byName.get(name)?.[0];
  }

  properties(name: string): Property[] {
    return (this.byName.get(name) ?? []).filter((statement) => statement.kind === 'property');
  }

  rows(name: string): Rows | undefined {
    const statement = this.first(name);
    return statement?.kind === 'rows' ? statement : undefined;
  }

  read<T>(name: string, value: Value<T>): T | undefined {
    const [property] = this.properties(name);
    return property && value.read(property, this.report);
  }

  private refuse({ text, range }: Junk): void {
    if (text === '}') this.report.error(range, 'this } closes nothing', 'remove it');
    else if (text.startsWith('#') && /\s/.test(text))
      this.report.error(range, 'unexpected #', 'a comment starts with //');
    else {
      const hint = 'a property is written as Name: value, and the rows of a map stand inside Map { }';
      this.report.error(range, `cannot read "${shortened(text)}"`, hint);
    }
  }

  /** A block that was left open is still read, for the other mistakes in it. */
  private isClosed(statement: Named): boolean {
    if (statement.kind === 'property') {
      const open = statement.values.find(({ quotes }) => quotes === 'open');
      if (open) this.report.error(open.range, 'this string is never closed', 'end it with " on the same line');
      return !open;
    }
    const { text, range } = statement.keyword;
    if (!statement.isClosed) this.report.error(range, `this ${shortened(text)} is never closed`, 'end it with }');
    return true;
  }

  private add(statement: Named, { owner, properties, blocks, elsewhere }: Schema): void {
    const head = headOf(statement);
    const typed = spelling(head.text);
    const isTyped = (name: string): boolean => name.toLowerCase() === typed;
    const isProperty = statement.kind === 'property';
    const name = (isProperty ? properties : blocks).find(isTyped);
    if (!name) {
      const other = (isProperty ? blocks : properties).find(isTyped);
      const shape = other && (isProperty ? `write ${other} { … }` : `write ${other}: and its value`);
      const hint = shape ?? elsewhere?.get(typed);
      const [what, known] = isProperty ? ['property', properties] : ['block', blocks];
      if (hint) this.report.error(head.range, `${owner} has no ${what} ${head.text}`, hint);
      else this.report.unknown(what, head, known, `${owner} may have ${known.join(', ')}`);
      return;
    }
    const earlier = this.byName.get(name) ?? [];
    if (earlier.length > 0 && !REPEATABLE.includes(name)) {
      const hint = name === 'Map' ? 'give each map a Level { } of its own' : undefined;
      this.report.twice(name, head, headOf(earlier[0]), hint);
    } else if (statement.kind === 'block' && !REPEATABLE.includes(name)) {
      this.report.error(statement.words[0].range, `nothing may stand between ${name} and its {`, 'remove this');
    } else if (statement.kind === 'block' && name === 'Legend') {
      this.report.error(statement.words[0].range, 'a Legend has no name', 'remove this');
    } else if (statement.kind === 'block') this.blocks.push(statement);
    else if (statement.kind === 'legend') this.legends.push(statement);
    else if (statement.kind === 'property') this.checkRunOn(statement, [...properties, ...blocks]);
    earlier.push(statement);
    this.byName.set(name, earlier);
  }

  /** Text without quotes runs on past a comma, and so takes in what was meant to follow it. */
  private checkRunOn({ key, values: [text] }: Property, names: readonly string[]): void {
    if (!text || text.quotes) return;
    for (const { 0: whole, 1: word, 2: sign, index } of text.text.matchAll(/,\s*(\w+)(?=\s*([:{]))/g)) {
      if (!names.some((name) => name.toLowerCase() === spelling(word))) continue;
      const place = partOf(text, index + whole.length - word.length, word.length);
      const hint = 'put the text in double quotes, or end the line after it';
      const message = `this ${word} is read as part of the ${key.text}`;
      // The lines of that block will be errors too, and a warning is not shown beside errors.
      if (sign === '{') this.report.error(place, message, hint);
      else this.report.warn(place, message, hint);
      return;
    }
  }
}

/** The characters of a map or a sprite, row by row. Undefined if it is empty or too large. */
export function rectangleOf(
  { keyword, rows }: Rows,
  longest: number,
  unit: string,
  report: Report,
): string[][] | undefined {
  const what = keyword.text;
  if (rows.length === 0)
    return report.error(keyword.range, `this ${what} is empty`, 'write its rows between the braces');
  const over = rows[longest] ?? rows.find(({ text }) => text.length > longest && [...text].length > longest);
  if (over) {
    const message = `over the limit of ${counted(longest, unit)} along a side of a ${what}`;
    return report.error(over.range, message, 'make it smaller');
  }
  const grid = rows.map(({ text }) => [...text]);
  const shares = new Map<number, number>();
  const share = (width: number): number => shares.get(width) ?? 0;
  for (const { length } of grid) shares.set(length, share(length) + 1);
  const usual = grid.map(({ length }) => length).reduce((best, width) => (share(width) > share(best) ? width : best));
  grid.forEach(({ length }, y) => {
    if (length === usual) return;
    const message = `this row has ${counted(length, unit)}, but the ${what} is ${usual} wide`;
    report.error(rows[y].range, message, length < usual ? 'fill it up with dots' : 'make all rows equally long');
  });
  return grid;
}
