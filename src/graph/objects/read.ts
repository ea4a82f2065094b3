// Turns the words of an object command into a typed command.
import { type Diagnostic, didYouMean, type Misnomers, type SourceRange } from '../../diagnostics/diagnostics.js';
import { type NumberRole, type ObjectCommand, type ObjectKind, type Parameter, SIGNATURES } from './command.js';

interface Located {
  readonly text: string;
  readonly range: SourceRange;
}

/** `value` is what the host grammar's `ObjectNumber` or, failing that, `ObjectElement` made of the word. */
export type ObjectWord<NumberSyntax, ElementSyntax> = Located &
  (
    | { readonly form: 'number'; readonly value: NumberSyntax }
    | { readonly form: 'element'; readonly value: ElementSyntax }
    | { readonly form: 'other' }
  );

/** What the grammar's rule `ObjectCommand` yields. */
export interface ObjectSyntax<Word> {
  readonly kind: Located;
  readonly words: readonly Word[];
  readonly range: SourceRange;
}

/** Each function gives undefined for a word of another sort, and reports nothing: a word may be tried as both. */
export interface WordReader<Word, N, E> {
  number(word: Word, role: NumberRole): N | undefined;
  element(word: Word): E | undefined;
  /** For spelling suggestions. */
  readonly elementNames: readonly string[];
  readonly misnomers?: Misnomers;
}

const MAX_SEEDS = 7;
const MAX_PAIRS = 4;
const KIND_NAMES = Object.keys(SIGNATURES) as ObjectKind[];
const KINDS = new Map<string, ObjectKind>([
  ...KIND_NAMES.map((kind): [string, ObjectKind] => [kind.toLowerCase(), kind]),
  ['join', 'Add'],
  ['addbackwards', 'AddBackward'],
]);

/** After an error there is no command. Warnings are about words that were left unused. */
export function readObject<Word extends Located, N, E>(
  syntax: ObjectSyntax<Word>,
  reader: WordReader<Word, N, E>,
): { command?: ObjectCommand<N, E>; faults: Diagnostic[] } {
  const { text, range } = syntax.kind;
  const kind = KINDS.get(text.toLowerCase());
  if (!kind) {
    const hint = didYouMean(text, KIND_NAMES) ?? `the objects are ${KIND_NAMES.join(', ')}`;
    return { faults: [{ severity: 'error', message: `unknown object ${text}`, range, hint }] };
  }
  const words = new Arguments(kind, syntax, reader);
  const fields: Record<string, unknown> = { kind };
  for (const parameter of SIGNATURES[kind]) {
    const value = words.read(parameter);
    if (words.failed) return { faults: words.faults };
    if (value !== undefined) fields[parameter.field] = value;
  }
  words.finish();
  return { command: fields as ObjectCommand<N, E>, faults: words.faults };
}

/** The words of one command, taken from the left. */
class Arguments<Word extends Located, N, E> {
  readonly faults: Diagnostic[] = [];
  failed = false;
  private next = 0;

  constructor(
    private readonly kind: ObjectKind,
    private readonly syntax: ObjectSyntax<Word>,
    private readonly reader: WordReader<Word, N, E>,
  ) {}

  read(parameter: Parameter): unknown {
    if (this.left === 0 && parameter.presence === 'required') {
      this.report(parameter, `${this.kind} lacks its argument ${parameter.field}`, this.syntax.range);
      return undefined;
    }
    switch (parameter.type) {
      case 'number':
        return this.left > 0 ? this.number(parameter, parameter.role) : undefined;
      case 'element':
        return this.left > 0 ? this.element(parameter) : undefined;
      case 'seeds':
        return this.seeds(parameter);
      case 'pairs':
        return this.pairs(parameter);
      case 'keyword':
        return (this.left > 0 && this.keyword(parameter, parameter.choices)) || parameter.choices[0];
    }
  }

  finish(): void {
    if (this.left === 0) return;
    const { text, range } = this.take();
    const message = `${this.kind} takes no more arguments, but ${text} follows`;
    this.faults.push({ severity: 'warning', message, range, hint: usage(this.kind) });
  }

  private get left(): number {
    return this.syntax.words.length - this.next;
  }

  private take(): Word {
    return this.syntax.words[this.next++];
  }

  private number(parameter: Parameter, role: NumberRole): N | undefined {
    const word = this.take();
    const value = this.reader.number(word, role);
    if (value !== undefined) return value;
    const wanted = role === 'percent' ? 'a number' : 'a whole number';
    this.report(parameter, `expected ${wanted} for ${parameter.field}, found ${word.text}`, word.range);
    return undefined;
  }

  private element(parameter: Parameter): E | undefined {
    const word = this.take();
    const value = this.reader.element(word);
    if (value !== undefined) return value;
    if (/^[a-z]/i.test(word.text)) {
      this.report(
        parameter,
        `unknown element ${word.text}`,
        word.range,
        didYouMean(word.text, this.reader.elementNames, this.reader.misnomers),
      );
    } else {
      this.report(parameter, `expected an element for ${parameter.field}, found ${word.text}`, word.range);
    }
    return undefined;
  }

  private keyword(parameter: Parameter, choices: readonly string[]): string | undefined {
    const { text, range } = this.take();
    if (choices.includes(text.toLowerCase())) return text.toLowerCase();
    this.report(parameter, `expected one of ${choices.join(', ')}, found ${text}`, range, didYouMean(text, choices));
    return undefined;
  }

  private seeds(parameter: Parameter): (N | undefined)[] {
    const seeds = [this.number(parameter, 'seed')];
    while (this.left > 0 && seeds.length < MAX_SEEDS) {
      const seed = this.reader.number(this.syntax.words[this.next], 'seed');
      if (seed === undefined) break;
      seeds.push(seed);
      this.next++;
    }
    return seeds;
  }

  private pairs(parameter: Parameter): { element: E | undefined; limit: N | undefined }[] {
    const pairs = [];
    while (this.left >= 2 && pairs.length < MAX_PAIRS && !this.failed) {
      const element = this.element(parameter);
      pairs.push({ element, limit: this.failed ? undefined : this.number({ ...parameter, field: 'limit' }, 'number') });
    }
    return pairs;
  }

  private report({ presence }: Parameter, message: string, range: SourceRange, hint = usage(this.kind)): void {
    const severity = presence === 'lenient' ? 'warning' : 'error';
    this.failed ||= severity === 'error';
    this.faults.push({ severity, message, range, hint });
  }
}

function usage(kind: ObjectKind): string {
  const words = SIGNATURES[kind].map(({ type, field, presence }) => {
    if (type === 'pairs') return '[element limit]…';
    return presence === 'required' ? field : `[${field}]`;
  });
  return `write ${kind}=${words.join(' ')}`;
}
