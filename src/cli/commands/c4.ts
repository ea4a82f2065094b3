// The command line of c4, the usual converter for Chip's Challenge, so that Makefiles written for it keep working.

import { InputError } from '../../diagnostics/diagnostics.js';
import { type Format, folderOf, type Reading } from '../../games/format.js';
import { GAMES } from '../../games/registry.js';
import { COMMENTS_LOST } from '../../games/writing.js';
import { PipeClosed } from '../../node/file-errors.js';
import { filesIn, isFolder, isSameFile } from '../../node/reading/folders.js';
import { readInput } from '../../node/reading/read-file.js';
import { checkRewritable } from '../../node/saving/joining.js';
import { planOutputs } from '../../node/saving/outputs.js';
import { saveFiles } from '../../node/saving/saver.js';
import { lossesOfRewriting } from '../../pipeline/files/convert.js';
import { extensionOf, formatNamed } from '../../pipeline/files/formats.js';
import { readWith } from '../../pipeline/files/reading.js';
import { Exit } from '../exit.js';
import { print, printLines, report, warn } from '../messages/output.js';
import { catchSignals } from '../signals.js';

/** The version of c4 whose behaviour this is. */
const C4_VERSION = '1.0';
const FORMAT_NAMES: Readonly<Record<string, string>> = { '-D': 'dat', '-R': 'rom', '-P': 'pak', '-T': 'c4' };
const USAGE = 'cavewright c4 [-D|-R|-P|-T] IN [-D|-R|-P|-T] OUT';
const HELP = [
  `Usage: ${USAGE}`,
  '',
  "Converts a set of Chip's Challenge levels. A switch gives the type of the name after it:",
  '',
  '  -D  a data file (.dat)',
  '  -R  a Lynx ROM (.lnx, .lyx); one that is written must exist, and is changed',
  '  -P  a folder of MS-DOS .pak files',
  '  -T  text source (.txt)',
  '',
  "Without one, the name tells the type, or else an input's content. - is standard input or output.",
];

interface Operand {
  readonly path: string;
  /** As a switch gave it. */
  readonly format?: Format;
}

export async function run(args: readonly string[]): Promise<Exit> {
  try {
    if (['-h', '--help'].includes(args[0])) await printLines(HELP);
    else if (['-v', '-V', '--version'].includes(args[0])) await print(C4_VERSION);
    else await convert(...parseOperands(args));
    return Exit.Done;
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof PipeClosed) throw error;
    report(error.diagnostics);
    // Unlike our other commands, c4 answers bad input with 1.
    return Exit.No;
  }
}

function parseOperands(args: readonly string[]): [Operand, Operand] {
  const operands: Operand[] = [];
  let format: Format | undefined;
  for (const argument of args) {
    if (!/^-[A-Za-z]$/.test(argument)) {
      operands.push({ path: argument, format });
      format = undefined;
    } else if (format) refuse(`${argument} follows another switch, not a name`);
    else format = formatOfSwitch(argument);
  }
  if (format || operands.length !== 2) refuse('name the file to read, then the one to write, each after its switch');
  return [operands[0], operands[1]];
}

function formatOfSwitch(option: string): Format {
  const name = FORMAT_NAMES[option.toUpperCase()];
  if (name) return formatNamed(name, GAMES).format;
  return refuse(option.toUpperCase() === '-U' ? "c4's dump format, -U, is not supported" : `unknown switch ${option}`);
}

async function convert(input: Operand, { path, format: given }: Operand): Promise<void> {
  const format = given ?? (path === '-' ? formatOfSwitch('-T') : formatOfName(path));
  if (!format) refuse(`the type of ${path} is not clear from its name: put a switch before it`);
  const source = await read(input, format);
  if (isSameFile(input.path, path)) checkRewritable({ ...source, path });
  const { set, warnings } = source;
  report(warnings);
  const losses = new Set(lossesOfRewriting({ ...source, path: input.path }, format));
  const contents = {
    header: set.header,
    entries: set.caves.map(format.pack),
    lose: (loss: string) => losses.add(loss),
  };
  // Like c4, this knows nothing of solutions, and leaves a fileset's other levels alone.
  const { outputs } = planOutputs(path, { ...format, companions: [] }, contents);
  catchSignals();
  await saveFiles(outputs, { command: 'c4', inputs: [input.path], warn });
  // Leaving comments out is a compiler's job, and no Makefile wants to hear of it.
  losses.delete(COMMENTS_LOST);
  for (const loss of losses) warn(loss);
}

async function read({ path, format: given }: Operand, output: Format): Promise<Reading & { readonly format: Format }> {
  const named = given ?? formatOfName(path);
  const folder = named && folderOf(named);
  if (named && folder && isFolder(path)) return { ...folder.read(filesIn(path), path), format: named };
  const { name, bytes } = await readInput(path);
  const binary = ['-D', '-R'].map(formatOfSwitch).find((it) => it.recognises(bytes));
  const format = given ?? binary ?? named ?? formatOfSwitch('-T');
  // The other formats have a byte for each character, so they get the bytes that the text had.
  const isTextToText = format === output && format === formatOfSwitch('-T');
  return { ...(isTextToText ? readWith(format, { name, bytes }) : format.read(bytes, name)), format };
}

function formatOfName(path: string): Format | undefined {
  if (isFolder(path)) return formatOfSwitch('-P');
  const formats = Object.keys(FORMAT_NAMES).map(formatOfSwitch);
  return formats.find(({ extensions }) => extensions.includes(extensionOf(path)));
}

function refuse(message: string): never {
  throw new InputError([{ severity: 'error', message, hint: `the usage is ${USAGE}` }]);
}
