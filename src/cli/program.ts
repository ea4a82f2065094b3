// Declares the commands. The code of each is loaded only when it runs, so that help answers at once.

import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { printable } from '../diagnostics/diagnostics.js';
import { DEFAULT_BUDGET } from '../games/engine.js';
import { VERSION } from '../node/package.js';
import { Exit } from './exit.js';
import {
  parseAssignment,
  parseAttribute,
  parseCell,
  parseCount,
  parseDifficulty,
  parseJobs,
  parseNaming,
  parseNumbers,
  parsePair,
  parseShard,
  parseSize,
} from './options/arguments.js';
import { refuseSecondValues } from './options/single-values.js';

export async function runProgram(): Promise<void> {
  try {
    await makeProgram().parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? Exit.Done : Exit.BadInput;
  }
}

export function makeProgram(): Command {
  const program = new Command('cavewright')
    .description('Generates caves from short structure files, each with a replay that proves it can be won.')
    .version(VERSION)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(text.split('\n').map(printable).join('\n')) })
    .addHelpText('after', examples('generate classic -n 12 -o caves.bd --gallery gallery', 'help generate'));
  const commands = [
    declareGenerate,
    declareDraw,
    declareCheck,
    declareStats,
    declareGraph,
    declareList,
    declareLearn,
    declareSolve,
    declareMend,
    declareVerify,
    declarePick,
    declareConvert,
    declareC4,
    declareGallery,
    declarePlay,
    declareStudio,
  ];
  for (const declare of commands) declare(program);
  program.commands.forEach(refuseSecondValues);
  return program;
}

function declareGenerate(program: Command): void {
  const command = program
    .command('generate')
    .description('make a set of caves, each with a replay that wins')
    .argument('<generator>', "a bundled generator's name, a structure file, or a cave file with --cave")
    .option('-n, --count <number>', 'how many caves to keep (default: 20, or all that a @set lists)', parseCount)
    .option('--seed <text>', 'the same seed gives the same caves (default: one is picked and printed)')
    .option('-o, --output <file>', 'where to write the set (default: standard output, unless --json is given)')
    .addOption(mappingOption())
    .option('--redo <caves>', 'make only these caves of the output anew, such as 3,7,12', parseNumbers)
    .option('--gallery <folder>', 'also write pictures of the caves, and a page on which to play them')
    .option('--gif', 'add an animation of each solution to the gallery')
    .option('--rejects <folder>', 'also write pictures of a few rejected candidates for each reason')
    .option('--json', 'print a line of JSON for each cave')
    .option('--attempts <number>', 'stop after this many candidates (default: 50 a cave, at least 200)', parseCount)
    .addOption(difficultyOption())
    .addOption(new Option('--sort <measure>', 'order the set by this measure, lowest first').choices(['difficulty']))
    .addOption(jobsOption())
    .option('--shard <K/N>', 'take every Nth candidate, starting with the Kth', parseShard)
    .option('--cave <number>', 'the cave of a cave file to re-roll or, if it has no seeds, to learn from', parseCount);
  withShaping(command)
    .addHelpText(
      'after',
      examples(
        'generate classic -n 12 -o caves.bd --gallery gallery',
        'generate mine.cave --seed "first try" --set guards=3 --json',
        'generate dens --difficulty 30~60 --sort difficulty -o dens.bd',
        'generate campaign -o game.bd',
        'generate campaign -o game.bd --redo 3,7,12',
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
    .addOption(
      new Option('--explain <X,Y>', 'say which lines painted this cell; 0,0 is the top left')
        .argParser(parseCell)
        .conflicts('ids'),
    )
    .option(
      '-o, --output <file>',
      'write text (.txt), a picture (.png), a Tiled map (.tmj) or a cave file (such as .bd)',
    )
    .addOption(mappingOption());
  withShaping(command)
    .addHelpText(
      'after',
      examples(
        'draw classic --seed 1',
        'draw classic --seed 1 --explain 12,5',
        'draw caves.bd --cave 3 --level 5 -o cave.png',
      ),
    )
    .action(lazily(() => import('./commands/draw.js')));
}

function declareCheck(program: Command): void {
  const command = program
    .command('check')
    .description('report the mistakes in structure files and cave files')
    .argument('<files...>', 'structure files, cave files or names of bundled generators')
    .option('--json', 'print a line of JSON for each error and warning');
  withShaping(command)
    .addHelpText('after', examples('check mine.cave caves.bd'))
    .action(lazily(() => import('./commands/check.js')));
}

function declareStats(program: Command): void {
  const command = program
    .command('stats')
    .description('show what a generator tends to make, and why its candidates are rejected')
    .argument('<generator>', "a bundled generator's name, a structure file, or a cave file with --cave")
    .option('-n, --count <number>', 'how many candidates to draw', parseCount, 500)
    .option('--seed <text>', 'the same seed gives the same figures (default: one is picked and printed)')
    .option('-o, --output <file>', 'also write charts (.png): histograms, a plot, and a heat map for each element')
    .option('--plot <X,Y>', 'the two measures to plot against each other, such as moves,danger', parsePair)
    .option('--json', 'print the figures as one line of JSON')
    .addOption(difficultyOption())
    .addOption(jobsOption())
    .option('--cave <number>', 'the cave of a cave file to re-roll or, if it has no seeds, to learn from', parseCount);
  withShaping(command)
    .addHelpText('after', examples('stats mine.cave -n 100', 'stats dens --plot moves,danger -o dens.png'))
    .action(lazily(() => import('./commands/stats.js')));
}

function declareGraph(program: Command): void {
  const command = program
    .command('graph')
    .description("write a generator's graph as a Mermaid or DOT diagram")
    .argument('<generator>', "a bundled generator's name, or a structure file")
    .addOption(
      new Option(
        '--format <format>',
        'the kind of diagram (default: dot for a .dot or .gv file, else mermaid)',
      ).choices(['mermaid', 'dot']),
    )
    .option('-o, --output <file>', 'where to write it (default: standard output)');
  withShaping(command)
    .addHelpText('after', examples('graph dens', 'graph mine.cave -o mine.dot'))
    .action(lazily(() => import('./commands/graph.js')));
}

function declareList(program: Command): void {
  program
    .command('list')
    .description('list the bundled generators and structures, with their parameters')
    .argument('[name]', 'only this game, generator, structure or library file, such as std/rooms')
    .option('--json', 'print a line of JSON for each')
    .action(lazily(() => import('./commands/list.js')));
}

function declareLearn(program: Command): void {
  program
    .command('learn')
    .description('write a generator of caves like one that you have')
    .argument('<file>', 'a cave file, or - for standard input')
    .option('--cave <number>', 'the cave to learn from, if the file has several', parseCount)
    .option('-o, --output <file>', 'where to write the generator (default: standard output, unless --json is given)')
    .option('--json', 'print what was found, and the generator, as one line of JSON')
    .addHelpText('after', examples('learn old.bd --cave 3 -o mine.cave'))
    .action(lazily(() => import('./commands/learn.js')));
}

function declareSolve(program: Command): void {
  program
    .command('solve')
    .description('find out which levels of a cave file can be won; fails unless all are')
    .argument('<file>', 'a cave file, or - for standard input')
    .option('--cave <number>', 'only this cave', parseCount)
    .option('--level <number>', 'only this difficulty level', parseCount)
    .option('--budget <frames>', 'how many frames to simulate for a level before giving up', parseCount, DEFAULT_BUDGET)
    .option('-o, --output <file>', 'write the set, with a replay for every level that was won')
    .addOption(jobsOption())
    .option('--json', 'print a line of JSON for each level')
    .addHelpText('after', examples('solve theirs.bd -o solved.bd', 'solve theirs.bd --cave 3 --budget 20000000'))
    .action(lazily(() => import('./commands/solve.js')));
}

function declareMend(program: Command): void {
  program
    .command('mend')
    .description('give every level of a BDCFF file a winning replay, by the smallest change that is found')
    .argument('<file>', 'a BDCFF file, or - for standard input')
    .option('-o, --output <file>', 'write the mended file (default: only list the changes)')
    .option('--cave <number>', 'only this cave', parseCount)
    .option('--level <number>', 'only this difficulty level', parseCount)
    .option('--budget <frames>', 'how many frames to simulate for a level as it is', parseCount, DEFAULT_BUDGET)
    .option('--unknown', 'also change levels that the solver gives up on, which may be winnable')
    .option('--keep-quota', 'change a few cells sooner than lower a quota')
    .option('--refit', 'fit quotas and times anew, as for generated caves')
    .option('--fairness', 'report what the fairness checks find')
    .addOption(jobsOption())
    .option('--json', 'print a line of JSON for each level')
    .addHelpText('after', examples('mend mine.bd -o mended.bd', 'mend mine.bd --cave 3 --refit --fairness'))
    .action(lazily(() => import('./commands/mend.js')));
}

function declareVerify(program: Command): void {
  program
    .command('verify')
    .description('play the replays in a cave file; fails if one loses or a cave has none')
    .argument('<file>', 'a cave file, or - for standard input')
    .option('--solutions <file>', 'a .tws file of solutions (default: the one beside the cave file)')
    .option('--json', 'print a line of JSON for each replay')
    .addHelpText('after', examples('verify caves.bd', 'verify set.dat --solutions mine.tws'))
    .action(lazily(() => import('./commands/verify.js')));
}

function declarePick(program: Command): void {
  program
    .command('pick')
    .description('keep some caves of a file, in the order given')
    .argument('<file>', 'a cave file, or - for standard input')
    .argument('<caves>', 'their numbers, such as 3,1,2,5-9,12-', (text) => parseNumbers(text))
    .option('-o, --output <file>', 'where to write the set (default: standard output, unless --json is given)')
    .option('--name <number=text>', 'rename a cave; may be repeated', parseNaming)
    .option('--json', 'print a line of JSON for each cave')
    .addHelpText(
      'after',
      examples('pick game.bd 3,1,2,5- -o game.bd', 'pick game.bd 1- --name "2=Deep Dens" -o new.bd'),
    )
    .action(lazily(() => import('./commands/pick.js')));
}

function declareConvert(program: Command): void {
  program
    .command('convert')
    .description('rewrite a cave file, or join several, in a format of the same game')
    .usage('[options] <in...> <out>')
    .argument('<files...>', 'the cave files to read, then the one to write; - is standard input or output')
    .option('--from <format>', 'the format to read (default: by extension, else by content)')
    .option('--to <format>', 'the format to write (default: by extension, else the one read)')
    .addOption(mappingOption())
    .option('--flatten', 'write maps in place of objects')
    .option('--strict', 'write nothing if an input draws a warning, or anything would be lost')
    .addHelpText(
      'after',
      examples('convert old.bd clean.bd', 'convert --flatten --strict old.bd -', 'convert a.bd b.bd both.bd'),
    )
    .action(lazily(() => import('./commands/convert.js')));
}

function declareC4(program: Command): void {
  program
    .command('c4')
    .description("convert Chip's Challenge levels with the command line of c4")
    .usage('[-D|-R|-P|-T] <in> [-D|-R|-P|-T] <out>')
    .argument('[files...]', 'each after its type if need be: -D .dat, -R Lynx ROM, -P folder of .pak files, -T text')
    .allowUnknownOption()
    .addHelpText('after', examples('c4 levels.txt levels.dat', 'c4 levels.dat -T -'))
    .action(lazily(() => import('./commands/c4.js')));
}

function declarePlay(program: Command): void {
  const command = program
    .command('play')
    .description('play the caves of a file in the browser, and save your wins into it')
    .argument('<file>', 'a cave file, or - for standard input')
    .option('--config <file>', "take this visit's preferences from a BDASH.config of Amiga BoulderDash");
  withServing(command)
    .addHelpText('after', examples('play caves.bd', 'play game.bdash --config BDASH.config'))
    .action(lazily(() => import('./commands/play.js')));
}

function declareStudio(program: Command): void {
  const command = program
    .command('studio')
    .description('edit a generator or a set of caves in the browser, with the solver beside it')
    .argument('[file]', "a structure, .bd or .kouriku file, which need not exist yet, or a bundled generator's name");
  withShaping(withServing(command))
    .addHelpText('after', examples('studio', 'studio mine.cave', 'studio game.bd', 'studio mine.kouriku'))
    .action(lazily(() => import('./commands/studio.js')));
}

function withServing(command: Command): Command {
  return command
    .option('--port <number>', 'the port to listen on (default: 19840, or a free one if that is taken)', parsePort)
    .option('--no-open', 'print the address, but open no browser');
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new InvalidArgumentError('Give a port from 1 to 65535, or 0 for a free one.');
}

function declareGallery(program: Command): void {
  program
    .command('gallery')
    .description('write pictures of the caves in cave files, and a page on which to sort, watch and play them')
    .argument('<files...>', 'cave files; - is standard input')
    .requiredOption('-o, --output <folder>', 'where to write the pictures and index.html')
    .option('--gif', 'also write an animation of each solution')
    .addHelpText('after', examples('gallery caves.bd -o gallery', 'gallery a.bd b.bd -o gallery --gif'))
    .action(lazily(() => import('./commands/gallery.js')));
}

function difficultyOption(): Option {
  const description = 'keep only caves of this difficulty, from 0 to 100; an end may be left open';
  return new Option('--difficulty <A~B>', description).argParser(parseDifficulty);
}

function mappingOption(): Option {
  return new Option('--mapping <file>', 'your own tileset and names, for an output of Tiled maps (.tmj)');
}

function jobsOption(): Option {
  return new Option('--jobs <number>', 'how many threads work (default: one for each core)').argParser(parseJobs);
}

function withShaping(command: Command): Command {
  return command
    .option('--set <name=value>', 'override a @param; may be repeated', parseAssignment)
    .option('--attribute <name=value>', 'add a line to @cave; may be repeated', parseAttribute)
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
