// Declares the commands. The code of each is loaded only when it runs, so that help answers at once.
import { Command } from 'commander';
import { printable } from '../grid/diagnostics.js';
import { VERSION } from '../node/package.js';
import { parseAssignment, parseCount, parseSize } from './arguments.js';
import type { Exit } from './exit.js';

export function makeProgram(): Command {
  const program = new Command('cavewright')
    .description('Generates caves from short structure files, each with a replay that proves it can be won.')
    .version(VERSION)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(text.split('\n').map(printable).join('\n')) })
    .addHelpText('after', examples('generate classic -n 12 -o caves.bd --gallery gallery', 'help generate'));
  for (const declare of [declareGenerate, declareDraw, declareCheck, declareVerify, declareConvert]) declare(program);
  return program;
}

function declareGenerate(program: Command): void {
  const command = program
    .command('generate')
    .description('make a set of caves, each with a replay that wins')
    .argument('<generator>', "a bundled generator's name, a structure file, or a cave file with --cave")
    .option('-n, --count <number>', 'how many caves to keep', parseCount, 20)
    .option('--seed <text>', 'the same seed gives the same caves (default: one is picked and printed)')
    .option('-o, --output <file>', 'where to write the set (default: standard output, unless --json is given)')
    .option('--gallery <folder>', 'also write pictures of the caves, and contact sheets')
    .option('--json', 'print a line of JSON for each cave')
    .option('--attempts <number>', 'stop after this many candidates (default: 50 a cave, at least 200)', parseCount)
    .option('--cave <number>', 'the cave of a cave file whose seeds to re-roll', parseCount);
  withShaping(command)
    .addHelpText(
      'after',
      examples(
        'generate classic -n 12 -o caves.bd --gallery gallery',
        'generate mine.cave --seed "first try" --set guards=3 --json',
        'generate old.bd --cave 2 -n 5 -o variations.bd',
      ),
    )
    .action(lazily(() => import('./commands/generate.js')));
}

function declareDraw(program: Command): void {
  const command = program
    .command('draw')
    .description('show one candidate, unfiltered, or one cave of a cave file')
    .argument('<file>', "a bundled generator's name, a structure file or a cave file")
    .option('--seed <text>', "the cave's own seed, as in its Remark (default: one is picked and printed)")
    .option('--cave <number>', 'which cave of a cave file (default: 1)', parseCount)
    .option('--level <number>', 'which difficulty level', parseCount, 1)
    .option('--ids', "print the canvas after paths, in proclib's notation")
    .option('-o, --output <file>', 'write text (.txt), a picture (.png) or a cave file (such as .bd)');
  withShaping(command)
    .addHelpText('after', examples('draw classic --seed 1', 'draw caves.bd --cave 3 --level 5 -o cave.png'))
    .action(lazily(() => import('./commands/draw.js')));
}

function declareCheck(program: Command): void {
  const command = program
    .command('check')
    .description('report the mistakes in structure files and cave files')
    .argument('<files...>', 'structure files, cave files or names of bundled generators');
  withShaping(command)
    .addHelpText('after', examples('check mine.cave caves.bd'))
    .action(lazily(() => import('./commands/check.js')));
}

function declareVerify(program: Command): void {
  program
    .command('verify')
    .description('play the replays in a cave file; fails if one loses or a cave has none')
    .argument('<file>', 'a cave file, or - for standard input')
    .option('--json', 'print a line of JSON for each replay')
    .addHelpText('after', examples('verify caves.bd'))
    .action(lazily(() => import('./commands/verify.js')));
}

function declareConvert(program: Command): void {
  program
    .command('convert')
    .description('rewrite a cave file in a format of the same game')
    .argument('<in>', 'a cave file, or - for standard input')
    .argument('<out>', 'the file to write, or - for standard output')
    .option('--from <format>', 'the format to read (default: by extension, else by content)')
    .option('--to <format>', 'the format to write (default: by extension, else the one read)')
    .option('--flatten', 'write maps in place of objects')
    .option('--strict', 'write nothing if anything would be lost')
    .addHelpText('after', examples('convert old.bd clean.bd', 'convert --flatten --strict old.bd -'))
    .action(lazily(() => import('./commands/convert.js')));
}

function withShaping(command: Command): Command {
  return command
    .option('--set <name=value>', 'override a @param; may be repeated', parseAssignment)
    .option('--structure <name>', 'the root structure (default: start, or the one that no other uses)')
    .option('--size <WxH>', "what the root's percentages refer to, such as 40x22", parseSize);
}

function examples(...lines: string[]): string {
  return `\nExample${lines.length > 1 ? 's' : ''}:\n${lines.map((line) => `  cavewright ${line}`).join('\n')}`;
}

function lazily<Arguments extends unknown[]>(
  load: () => Promise<{ run(...args: Arguments): Promise<Exit> }>,
): (...args: Arguments) => Promise<void> {
  return async (...args) => {
    process.exitCode = await (await load()).run(...args);
  };
}
