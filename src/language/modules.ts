// Reads a file and all that it imports.

import { InputError, type Source } from '../diagnostics/diagnostics.js';
import { LIMITS, overLimit } from '../diagnostics/limits.js';
import type { Report } from '../diagnostics/report.js';
import { BUILT_INS } from '../graph/facts.js';
import type { CompileOptions } from './options.js';
import { parseFile } from './parse.js';
import { type Block, blocksIn, type Entry, type Name, settingsIn } from './syntax.js';

/** One file. */
export interface Module {
  readonly source: Source;
  readonly entries: readonly Entry[];
  /** Its own structures. */
  readonly structures: readonly Block[];
  /** What each name can mean in it: its own structure, else those of its imports. More than one is ambiguous. */
  readonly visible: ReadonlyMap<string, readonly Block[]>;
  /** Whether an import failed, so that a name which is unknown may be no further mistake. */
  readonly isIncomplete: boolean;
}

type Parsed = Pick<Module, 'source' | 'entries'>;

/** The library's files by name. Each generator of a set imports them, as does each edit in the studio. */
const parsedLibraries = new WeakMap<CompileOptions['vocabularies'], Map<string, Parsed>>();

/** Each file comes after those that it imports, so the main file is the last. */
export function loadModules(main: Source, options: CompileOptions, report: Report): Module[] {
  const modules = new Map<string, Module>();
  const trail: string[] = [];
  let characters = main.text.length;
  const vocabularies = [...options.vocabularies.values()];

  const isText = (name: string): boolean => vocabularies.some((vocabulary) => vocabulary.settings.isText(name));
  const library = parsedLibraries.get(options.vocabularies) ?? new Map<string, Parsed>();
  parsedLibraries.set(options.vocabularies, library);

  function parseBundled(source: Source): Parsed {
    const known = library.get(source.name);
    if (known?.source.text === source.text) return known;
    const parsed = { source, entries: parseFile(source, isText, unhiddenBuiltIns(source)) };
    library.set(source.name, parsed);
    return parsed;
  }

  function link({ source, entries }: Parsed): Module {
    trail.push(source.name);
    const imports = settingsIn({ entries }, '@import').map(({ args: [request] }) =>
      request?.kind === 'string' ? follow(request, source) : undefined,
    );
    trail.pop();
    const module = moduleOf(source, entries, imports);
    modules.set(source.name, module);
    return module;
  }

  function follow({ text, range }: Name, from: Source): Module | undefined {
    const source = options.load(text.replaceAll('\\', '/'), from);
    if (!source) {
      const hint =
        'a bundled file is named like "std/hazards" or "std/colors/frost", and one of your own like "./mine.cave"';
      report.error(range, `cannot find the file "${text}"`, hint);
      return undefined;
    }
    if (trail.includes(source.name)) {
      const cycle = [...trail.slice(trail.indexOf(source.name)), source.name].join(' -> ');
      report.error(range, `imports go round in a cycle: ${cycle}`, 'move what they share into a file of its own');
      return undefined;
    }
    const known = modules.get(source.name);
    if (known) return known;
    if (modules.size + trail.length > LIMITS.imports.most) throw new InputError([overLimit('imports', range)]);
    characters += source.text.length;
    if (characters > LIMITS.structureText.most) throw new InputError([overLimit('structureText', range)]);
    return link(text.startsWith('std/') ? parseBundled(source) : { source, entries: parseFile(source, isText) });
  }

  const sources = [main, ...(options.attribute ?? []).map(attributeSource)];
  link({ source: main, entries: sources.flatMap((source) => parseFile(source, isText)) });
  return [...modules.values()];
}

/** A line that the user adds to `@cave`, as a file. */
export function attributeSource(line: string): Source {
  return { name: '--attribute', text: `@cave {\n${line}\n}` };
}

/** Variables are shared by all files, but a user's `@param width` must not change what a bundled piece takes for its width. */
function unhiddenBuiltIns({ text }: Source): string[] {
  const defined = [...text.replace(/\/\/.*/g, '').matchAll(/(?:\blet|@param)[ \t]+(\w+)/g)].map(([, name]) => name);
  return Object.keys(BUILT_INS).filter((name) => !defined.includes(name));
}

/** A file by itself, for a reader that knows no game and follows no import. */
export function moduleAlone(source: Source, { isAllText = false } = {}): Module {
  return moduleOf(
    source,
    parseFile(source, () => isAllText),
    [],
  );
}

function moduleOf(source: Source, entries: readonly Entry[], imports: readonly (Module | undefined)[]): Module {
  const structures = blocksIn({ entries }).filter(({ name }) => !name.text.startsWith('@'));
  const isIncomplete = imports.some((module) => !module || module.isIncomplete);
  return { source, entries, structures, visible: visibleNames(structures, imports), isIncomplete };
}

function visibleNames(own: readonly Block[], imports: readonly (Module | undefined)[]): Module['visible'] {
  const visible = new Map<string, readonly Block[]>();
  for (const module of new Set(imports)) {
    for (const [name, structures] of module?.visible ?? []) {
      visible.set(name, [...new Set([...(visible.get(name) ?? []), ...structures])]);
    }
  }
  for (const structure of own.toReversed()) visible.set(structure.name.text, [structure]);
  return visible;
}
