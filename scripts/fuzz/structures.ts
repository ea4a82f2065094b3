// Structure files of every game, with their imports and tiles, and `@set` files.
import { CaveHandle } from '../../dist/api/cave.js';
import { type Cave, type CaveGenerator, InputError, parseGenerator, RejectionError } from '../../dist/api/index.js';
import { docsExamples, filesIn, STORED } from './own-files.js';
import { alone, checkDiagnostics, type Input, type Target, unlessRefused } from './target.js';
import { useSet } from './use.js';

export const structure: Target = {
  name: 'structure',
  samples,
  read(opened, files) {
    const generator = parseGenerator(files[opened], { name: opened, files });
    checkDiagnostics(generator.warnings);
    return () => {
      const cave = drawn(generator, 1);
      if (!cave) return;
      const { home, data } = CaveHandle.open(cave);
      useSet(home.game, { header: home.header, caves: [data] });
    };
  },
};

/** The furnished cave, unless it is rejected or refused. */
export function drawn(generator: CaveGenerator, seed: number): Cave | undefined {
  try {
    const cave = unlessRefused(() => generator.draw(seed));
    return cave instanceof InputError ? undefined : cave;
  } catch (error) {
    if (!(error instanceof RejectionError)) throw error;
    return undefined;
  }
}

function samples(isShort: boolean): Input[] {
  // Some generators search as they draw, which would use up a short run.
  const files = isShort ? [] : Object.values(filesIn('generators')).map(String);
  const examples = docsExamples().flatMap(({ language, text }) => (language === 'cave' ? text : []));
  const pieces = Object.entries(filesIn('structures')).flatMap(([path, bytes]) => imported(path, bytes, files));
  return [...[...files, ...examples].map((text) => alone('main.cave', text)), ...pieces, ...stored()];
}

/** Each stored structure file, and each file that it names. */
function stored(): Input[] {
  const files = filesIn(STORED, /^\w+\.(cave|tiles)$/);
  const names = Object.keys(files);
  return names
    .filter((name) => name.endsWith('.cave'))
    .flatMap((opened) => {
      const named = names.filter((name) => files[opened].includes(name.replace(/\.cave$/, '"')));
      return [opened, ...named].map((subject) => ({ opened, subject, files }));
    });
}

/** A generator that uses this file of the library, changed to take it from a copy beside it. */
function imported(path: string, bytes: Uint8Array, generators: readonly string[]): Input[] {
  const request = new RegExp(`"std/${path.replace(/\.\w+$/, '')}(\\.\\w+)?"`);
  const user = generators.find((text) => request.test(text));
  if (!user) return [];
  const subject = path.replace(/.*\//, '');
  const { opened, files } = alone('main.cave', user.replace(request, `"${subject}"`));
  return [{ opened, subject, files: { ...files, [subject]: bytes } }];
}
