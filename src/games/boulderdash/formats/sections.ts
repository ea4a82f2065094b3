// Sorts the lines of a file into its sections. What the lines mean is read afterwards, as their order is free.
import { didYouMean } from '../../../diagnostics/diagnostics.js';
import { shortened } from '../../../diagnostics/report.js';
import {
  findNamed,
  KEPT_PREFIX,
  MAX_LEVELS,
  REPLAY_TEXTS,
  SET_TEXTS,
  TEXTS,
  UNREAD_PREFIX,
} from './attribute-table.js';
import { type Line, type Reading, trailingComment, trimmed, uncommented } from './reading.js';

export interface ObjectLine {
  readonly line: Line;
  readonly levels?: readonly number[];
  /** XDC's choice of generator for random fills, in upper case, as the last line above has made it. */
  readonly algorithm?: string;
  /** The rows that follow a `Map` object. */
  readonly rows: Line[];
}

export interface ReplaySection {
  readonly tag: Line;
  readonly isDemo: boolean;
  /** Those of a `[Level=…]` around it. */
  readonly levels?: readonly number[];
  readonly lines: Line[];
  /** Its closing tag, if it has one. */
  end?: Line;
}

/** What both `[game]` and `[cave]` hold. */
export interface NoteSections {
  readonly attributes: Line[];
  readonly highScores: Line[];
  readonly comments: string[];
}

export interface CaveSections extends NoteSections {
  readonly tag: Line;
  /** The number of the line that closes it, or would. */
  end: number;
  /** The latest `[map]`, whose indent its rows may share. */
  mapTag?: Line;
  readonly rows: Line[];
  readonly objects: ObjectLine[];
  readonly replays: ReplaySection[];
}

export interface FileSections extends NoteSections {
  /** The lines that stand directly in `[BDCFF]`. */
  readonly preamble: Line[];
  readonly mapCodes: Line[];
  readonly caves: CaveSections[];
}

/** Each section, with those that it may stand in. */
const HOMES = {
  BDCFF: ['top'],
  game: ['BDCFF'],
  mapcodes: ['BDCFF', 'game'],
  cave: ['game'],
  map: ['cave'],
  objects: ['cave'],
  replay: ['cave'],
  demo: ['cave', 'objects'],
  highscore: ['game', 'cave'],
} satisfies Record<string, string[]>;

type Section = keyof typeof HOMES;

const SECTIONS = Object.keys(HOMES) as Section[];
const BY_NAME = new Map<string, Section>([
  ...SECTIONS.map((section): [string, Section] => [section.toLowerCase(), section]),
  ['highscores', 'highscore'],
]);
/** The sections around a cave's contents, outermost first. */
const FRAME: readonly Section[] = ['BDCFF', 'game', 'cave'];
/** The attributes whose value is the rest of the line, whatever that holds. */
const TEXTS_IN: Readonly<Record<string, readonly { readonly name: string }[]>> = {
  game: SET_TEXTS,
  cave: TEXTS,
  replay: REPLAY_TEXTS,
  demo: REPLAY_TEXTS,
};
const ALGORITHM = /^RandomAlgorithm=/i;
const ALGORITHM_HOMES: readonly string[] = ['game', 'cave', 'objects'];

export function splitSections(reading: Reading): FileSections {
  const splitter = new Splitter(reading);
  for (const line of reading.lines) if (line.text !== '') splitter.take(line);
  return splitter.finish();
}

class Splitter {
  private readonly file: FileSections = {
    preamble: [],
    mapCodes: [],
    attributes: [],
    highScores: [],
    comments: [],
    caves: [],
  };
  private open: Section[] = [];
  private levels: { readonly tag: Line; readonly list?: readonly number[]; readonly inObjects: boolean } | undefined;
  private rowsOwed = 0;
  /** Comments between two caves go with the second. */
  private looseComments: string[] = [];
  private strayText = false;
  private setAlgorithm: string | undefined;
  private algorithm: string | undefined;

  constructor(private readonly reading: Reading) {}

  take(raw: Line): void {
    const isRow = (this.section === 'map' || this.rowsOwed > 0) && !/^\[|^\s+\[\/\w+\]/.test(raw.text);
    if (isRow) {
      this.takeRow(raw);
      return;
    }
    const line = trimmed(raw);
    if (line.text.startsWith(';')) this.takeComment(line.text.slice(1));
    else if (line.text.startsWith('[')) this.takeTag(uncommented(line));
    else if (ALGORITHM.test(line.text) && ALGORITHM_HOMES.includes(this.section)) this.takeAlgorithm(line);
    else if (line.text !== '') this.takeText(line, raw);
    this.takeTrailingComment(line);
  }

  finish(): FileSections {
    const last = this.reading.lines.findLast(({ text }) => text.trim() !== '');
    if (last && this.open.length > 0) {
      this.reading.warnOfEnd(
        `the file ends inside [${this.section}]: it may be cut off`,
        last,
        'a whole file ends with [/BDCFF]',
      );
    }
    return { ...this.file, comments: this.file.comments.concat(this.looseComments) };
  }

  private get section(): Section | 'top' {
    return this.open.at(-1) ?? 'top';
  }

  /** In a section that belongs to a cave, before there is one. */
  private get isAstray(): boolean {
    return this.file.caves.length === 0 && this.section !== 'top' && HOMES[this.section][0] === 'cave';
  }

  private get cave(): CaveSections {
    return this.file.caves[this.file.caves.length - 1];
  }

  private get owner(): NoteSections {
    return this.open.includes('cave') ? this.cave : this.file;
  }

  private takeRow(row: Line): void {
    if (this.rowsOwed === 0) {
      this.cave.rows.push(row);
      return;
    }
    this.cave.objects.at(-1)?.rows.push(row);
    this.rowsOwed--;
  }

  private takeComment(text: string): void {
    const isLoose = this.owner === this.file && this.file.caves.length > 0;
    (isLoose ? this.looseComments : this.owner.comments).push(text);
  }

  /** Those directly above the first cave are its own, though they were taken for the header's. */
  private takeCommentsAbove(tag: Line): string[] {
    const { comments } = this.file;
    const above = this.reading.lines.slice(0, tag.number - 1);
    const count = above.length - 1 - above.findLastIndex((line) => !isAuthorsComment(trimmed(line)));
    return comments.splice(Math.max(0, comments.length - count));
  }

  /** GDash reads no comment after anything else, so it gets a line of its own, which says what it was about. */
  private takeTrailingComment(line: Line): void {
    const comment = line.text.startsWith(';') ? undefined : trailingComment(line);
    if (!comment) return;
    const isScore = this.section === 'highscore' && !line.text.startsWith('[');
    if (isScore || findNamed(TEXTS_IN[this.section] ?? [], line.text.split('=', 1)[0])) return;
    const { text } = uncommented(line);
    // A replay's values may be put right while its comments stay.
    const subject = this.section === 'replay' ? text.split('=', 1)[0] : text;
    this.takeComment(`${comment} (on ${shortened(subject)})`);
  }

  private takeText(line: Line, raw: Line): void {
    if (this.isAstray) {
      this.reading.dropped.add(line.number);
      return;
    }
    switch (this.section) {
      case 'top':
        if (!this.strayText)
          this.reading.fail(line, 'text outside [BDCFF]', 'a BDCFF file runs from [BDCFF] to [/BDCFF]');
        this.strayText = true;
        break;
      case 'BDCFF':
        this.file.preamble.push(line);
        break;
      case 'mapcodes':
        // A code may begin with a space.
        this.file.mapCodes.push(raw);
        break;
      case 'objects':
        this.takeObject(uncommented(line));
        break;
      case 'replay':
      case 'demo':
        this.cave.replays.at(-1)?.lines.push(line);
        break;
      case 'highscore':
        this.owner.highScores.push(line);
        break;
      default:
        this.owner.attributes.push(line);
    }
  }

  private takeAlgorithm(line: Line): void {
    this.algorithm = uncommented(line).text.replace(ALGORITHM, '').toUpperCase();
    if (this.section === 'game') this.setAlgorithm = this.algorithm;
    if (this.algorithm === 'C64') return;
    this.reading.drop(line, "of the random algorithms only C64 is known; GDash's own generators are used");
  }

  private takeObject(line: Line): void {
    this.reading.spend('fileObjects', 1, line);
    const levels = this.levels?.inObjects ? this.levels.list : undefined;
    this.cave.objects.push({ line, levels, algorithm: this.algorithm, rows: [] });
    const box = /^Map=\s*\S+\s+([+-]?\d+)\s+\S+\s+([+-]?\d+)/i.exec(line.text);
    if (box) this.rowsOwed = Math.abs(Number(box[2]) - Number(box[1])) + 1;
  }

  private takeTag(tag: Line): void {
    this.rowsOwed = 0;
    const [, slash, name = '', list] = /^\[(\/?)(\w+)(?:=(.*))?\]$/.exec(tag.text) ?? [];
    const section = list === undefined ? BY_NAME.get(name.toLowerCase()) : undefined;
    if (section && slash) this.close(section, tag);
    else if (section) this.enter(section, tag);
    else if (tag.text === '[/Level]') this.levels = undefined;
    else if (name.toLowerCase() === 'level' && !slash && list !== undefined) this.limitLevels(tag, list);
    else {
      const tags = ['[/Level]', ...SECTIONS.flatMap((each) => [`[${each}]`, `[/${each}]`])];
      this.reading.drop(tag, `unknown tag ${tag.text}`, didYouMean(tag.text, tags));
    }
  }

  private limitLevels(tag: Line, text: string): void {
    const numbers = text.trim() === '' ? [] : text.split(',').map(Number);
    const valid = numbers.every((level) => Number.isInteger(level) && level >= 1 && level <= MAX_LEVELS);
    if (!valid) this.reading.drop(tag, `levels run from 1 to ${MAX_LEVELS}; this is read as all levels`);
    const list = valid ? [...new Set(numbers)].sort((a, b) => a - b) : undefined;
    this.levels = { tag, list, inObjects: this.section === 'objects' };
  }

  private enter(section: Section, tag: Line): void {
    const homes: string[] = HOMES[section];
    const needsCave = homes[0] === 'cave';
    if (!homes.includes(this.section)) {
      const place = this.section === 'top' ? 'outside [BDCFF]' : `in [${this.section}]`;
      const message = `[${section}] does not belong ${place}`;
      const hint =
        this.open.length > FRAME.indexOf(homes[0] as Section) + 1 ? `is [/${this.section}] missing?` : undefined;
      if (section === 'BDCFF' || section === 'highscore') this.reading.fail(tag, message, hint);
      else if (needsCave && this.file.caves.length === 0) this.reading.drop(tag, `${message}, and is left out`, hint);
      else this.reading.warn(tag, message, hint);
      if (section === 'map') return;
      this.open = this.open.filter((each) => FRAME.includes(each));
    }
    this.open = FRAME.includes(section) ? FRAME.slice(0, FRAME.indexOf(section) + 1) : [...this.open, section];
    if (FRAME.includes(section)) this.endCave(tag);
    if (!this.isAstray) this.begin(section, tag);
  }

  private begin(section: Section, tag: Line): void {
    if (section === 'cave') {
      this.reading.spend('fileCaves', 1, tag);
      this.algorithm = this.setAlgorithm;
      const comments = this.file.caves.length > 0 ? this.looseComments.splice(0) : this.takeCommentsAbove(tag);
      this.file.caves.push({
        tag,
        end: Infinity,
        attributes: [],
        highScores: [],
        comments,
        rows: [],
        objects: [],
        replays: [],
      });
      this.levels = undefined;
    } else if (section === 'map') {
      this.cave.mapTag = tag;
    } else if (section === 'replay' || section === 'demo') {
      const isDemo = section === 'demo';
      this.cave.replays.push({ tag, isDemo, levels: isDemo ? this.levels?.list : undefined, lines: [] });
    } else if (section === 'objects' && this.levels?.inObjects === false) {
      this.reading.drop(this.levels.tag, '[Level=…] limits objects only if it stands inside [objects]');
    }
  }

  private endCave({ number }: Line): void {
    const cave = this.file.caves.at(-1);
    if (cave) cave.end = Math.min(cave.end, number);
  }

  private close(section: Section, tag: Line): void {
    const depth = this.open.lastIndexOf(section);
    if (depth < 0) {
      const message = `${tag.text} closes nothing`;
      if (section === 'highscore') this.reading.fail(tag, message);
      else this.reading.warn(tag, message);
      return;
    }
    // As in GDash, [/game] leaves its section open, so caves may follow it.
    const isTidy = section === this.section || (section === 'BDCFF' && this.section === 'game');
    if (!isTidy) this.reading.warn(tag, `[/${this.section}] is missing before ${tag.text}`);
    if (FRAME.includes(section)) this.endCave(tag);
    const replay = section === 'replay' || section === 'demo' ? this.file.caves.at(-1)?.replays.at(-1) : undefined;
    if (replay) replay.end = tag;
    this.open.length = section === 'game' ? depth + 1 : depth;
  }
}

/** The comments that we write ourselves carry what belongs to the section that they stand in. */
function isAuthorsComment({ text }: Line): boolean {
  return text.startsWith(';') && ![KEPT_PREFIX, UNREAD_PREFIX].some((prefix) => text.startsWith(prefix, 1));
}
