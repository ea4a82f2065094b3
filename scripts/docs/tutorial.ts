// Does what a page tells its reader to do.
import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { examplesIn } from './markdown.js';

const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
/** These run until they are stopped. */
const SERVERS = ['play', 'studio'];

export interface Visit {
  /** All that the commands printed. */
  readonly printed: string;
  /** The commands that were left out because they would not end, without the word `cavewright`. */
  readonly servers: readonly string[];
}

type Command = (args: readonly string[], cwd: string) => { status: number | null; stdout: string; stderr: string };

const spawnCommand: Command = (args, cwd) => spawnSync(process.execPath, [MAIN, ...args], { cwd, encoding: 'utf8' });

/** Saves each block that names a file, and runs each command, in order. Throws if one fails or warns. */
export function follow(page: string, folder: string, command = spawnCommand): Visit {
  const servers: string[] = [];
  let printed = '';
  for (const { language, file, text } of examplesIn(page)) {
    if (file) writeFileSync(join(folder, file), text);
    if (language !== 'sh') continue;
    for (const line of text.trim().split('\n')) {
      const [program, ...args] = line.replace(/\s+#.*/, '').split(' ');
      if (program !== 'cavewright') throw new Error(`not a command of Cavewright: ${line}`);
      if (SERVERS.includes(args[0])) servers.push(args.join(' '));
      else printed += run(command, args, folder);
    }
  }
  return { printed, servers };
}

function run(command: Command, args: readonly string[], cwd: string): string {
  const { status, stdout, stderr } = command(args, cwd);
  if (status !== 0 || stderr.includes('warning:')) throw new Error(`cavewright ${args.join(' ')}\n${stderr}`);
  return stdout + stderr;
}

/** Each picture that the page shows, by its link, with the file of that name that the commands wrote. */
export function picturesOf(page: string, folder: string): { link: string; written: string }[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  return [...page.matchAll(/!\[.*?\]\((.*?)\)/g)].map(([, link]) => {
    const file = files.find((path) => basename(path) === basename(link));
    if (!file) throw new Error(`no command writes ${basename(link)}`);
    return { link, written: join(folder, file) };
  });
}

/** A page's first example, up to its picture. What stands around it cannot be made by following the page. */
export function firstExample(page: string): string {
  const start = page.indexOf('```');
  return page.slice(start, page.indexOf('\n', page.indexOf('![', start)));
}
