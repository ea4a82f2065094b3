// Compiles a user's programs against the installed package.
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { run } from './run.js';

export interface Setup {
  /** Whose types there are, apart from the language's own. */
  readonly host: 'node' | 'browser';
  readonly options: Readonly<Record<string, unknown>>;
}

const STRICT = {
  target: 'es2023',
  strict: true,
  skipLibCheck: false,
  exactOptionalPropertyTypes: true,
  noUncheckedIndexedAccess: true,
};

/** Returns what the compiler printed. Throws on a type error. */
export function compile(project: string, files: readonly string[], { host, options }: Setup): string {
  const types = join(project, 'node_modules/@types');
  const hostOptions = host === 'node' ? { lib: ['es2023'], types: ['node'] } : { lib: ['es2023', 'dom'], types: [] };
  const compilerOptions = { ...STRICT, ...hostOptions, ...options };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  // Node's types are there only while they are asked for, so that no reference to them can work by chance.
  mkdirSync(types, { recursive: true });
  if (host === 'node') symlinkSync(resolve('node_modules/@types/node'), join(types, 'node'), 'junction');
  try {
    return run(project, resolve('node_modules/.bin/tsc'), []);
  } finally {
    rmSync(join(types, 'node'), { force: true });
  }
}

/** The package's files that the compiler reads for a program which imports every entry point. */
export function typeFilesOfEntries(project: string): string[] {
  const program = ['', '/boulderdash', '/node'].map((entry) => `import 'cavewright${entry}';\n`).join('');
  writeFileSync(join(project, 'entries.mts'), program);
  const options = { module: 'nodenext', noEmit: true, listFiles: true };
  const listing = compile(project, ['entries.mts'], { host: 'node', options });
  return [...listing.matchAll(/node_modules\/cavewright\/(dist\/.+)/g)].map(([, path]) => path).sort();
}
