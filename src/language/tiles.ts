// `@tiles`: elements that the user defines, in a file that the game reads.
import { InputError } from '../diagnostics/diagnostics.js';
import type { Report } from '../diagnostics/report.js';
import type { Vocabulary } from '../graph/vocabulary.js';
import type { Module } from './modules.js';
import type { CompileOptions } from './options.js';
import { settingsIn } from './syntax.js';

/** Each file is read once, those of imports first. A mistake ends the checks, which would not know the file's names. */
export function addTiles(
  standard: Vocabulary,
  game: string,
  modules: readonly Module[],
  { load }: CompileOptions,
  report: Report,
): Vocabulary {
  let vocabulary = standard;
  const read = new Set<string>();
  const giveUp = (): InputError => new InputError(report.all());
  for (const module of modules) {
    for (const { name, args } of settingsIn(module, '@tiles')) {
      const [request] = args;
      if (!vocabulary.withTiles) {
        report.error(name.range, `${game} has no tiles but its own`, 'remove this line, or name the right @game');
        throw giveUp();
      }
      if (request?.kind !== 'string') continue;
      const source = load(request.text.replaceAll('\\', '/'), module.source);
      if (!source) {
        const hint = 'give its whole name, from the folder of this file: "./mine.tiles"';
        report.error(request.range, `cannot find the file "${request.text}"`, hint);
        throw giveUp();
      }
      if (read.has(source.name)) continue;
      read.add(source.name);
      try {
        vocabulary = vocabulary.withTiles(source, (warning) => report.add(warning));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        for (const diagnostic of error.diagnostics) report.add(diagnostic);
        throw giveUp();
      }
    }
  }
  return vocabulary;
}
