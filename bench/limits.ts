// `npm run bench -- limits [WORD]`: how soon, and in how much memory, input that is past a limit is refused.
import { MEMORY, report, TIME } from './figures.js';
import { measure } from './measure.js';

interface Case {
  readonly name: string;
  /** Of `bad.cave`. */
  readonly text: string;
  readonly command?: string;
  readonly beside?: Readonly<Record<string, string>>;
}

const BAD_INPUT = 2;
const DRAW = 'draw bad.cave --seed 1';
const GENERATE = 'generate bad.cave --seed 1 --jobs 2 -o set.bd';
const LARGEST = 'size_x 512  size_y 512';
const DOT = 'dot { flags OVERLAP  size_x 1  element WALL }';

function lines(count: number, line: string | ((index: number) => string)): string {
  return `${Array.from({ length: count }, (_, index) => (typeof line === 'string' ? line : line(index))).join('\n')}\n`;
}

/** The counts are parameters, so that only drawing finds them out. */
const SWARM = `@param n 90000
start { relations { nest { count $n } } }
nest { size_x 1  relations { dot { count $n } } }
${DOT}`;

function objects(line: string): string {
  return `start { ${LARGEST}  element DIRT  objects {\n${lines(200, line)}} }`;
}

function cases(): Case[] {
  const chain = Array.from({ length: 300 }, (_, index) => [`${index}.cave`, `@import "./${index + 1}.cave"`]);
  return [
    { name: 'size_x 2000000', text: 'start { size_x 2000000 }', command: 'check bad.cave' },
    { name: '--size 99999x99999', text: 'start { }', command: 'graph bad.cave --size 99999x99999' },
    { name: '90,000 in 90,000, drawn', text: SWARM },
    { name: '90,000 in 90,000, on workers', text: SWARM, command: GENERATE },
    { name: '90,000 in 90,000, in stats', text: SWARM, command: 'stats bad.cave --seed 1 --jobs 1' },
    {
      name: '90,000 in 90,000, in a @set',
      text: '@set { "./swarm" }',
      beside: { 'swarm.cave': SWARM },
      command: GENERATE,
    },
    { name: '60 MB of lines', text: 'a { }\n'.repeat(10_000_000) },
    { name: '60 MB in one word', text: 'a'.repeat(60_000_000) },
    { name: 'open braces', text: 'a {'.repeat(100_000) },
    { name: 'a chain of imports', text: '@import "./0.cave"', beside: Object.fromEntries(chain) },
    { name: '@require lines', text: `@require {\n${lines(1000, 'needs DIRT')}}\nstart { }` },
    { name: '@set lines', text: `@set {\n${lines(20_000, 'classic')}}`, command: GENERATE },
    { name: 'tiles', text: `start { relations { dot { tile 99999 99999 } } }\n${DOT}` },
    { name: 'automaton steps', text: 'start { automaton { alive WALL  steps 1000000 } }' },
    { name: 'mazes', text: objects('Maze=0 0 100% 100% 1 1 50 -1 WALL SPACE perfect') },
    { name: 'copies', text: objects('CopyPaste=0 0 100% 100% 1 1 mirror flip') },
    { name: 'symmetries', text: `start { ${LARGEST}  element FIREFLYl\n${lines(200, 'symmetry x')}}` },
    {
      name: 'paths',
      text: `start { ${LARGEST}  relations { dot { count 500  x 0~100%  y 0~100% } }
        paths { dot { flags A*|ALL|WANDER  from dot  to dot } } }\n${DOT}`,
    },
    {
      name: 'wires',
      text: `@game chips\nstart { element BROWN_BUTTON, TRAP  relations { tap { count 20000 } } }
        tap { size_x 1  wires {\n${lines(100, 'from ^  to ^')}} }`,
    },
    {
      name: 'relations that place nothing',
      text: `start { relations { nest { count 90000 } } }
        nest { size_x 1  relations {\n${lines(1000, 'dot { count 0 }')}} }\n${DOT}`,
    },
    {
      name: 'a long set of values',
      text: `start { relations { dot { count 90000  x ${'1,'.repeat(5000)}1 } } }\n${DOT}`,
    },
    { name: 'a rule that never ends', text: 'start { element DIRT  rewrite { "." -> "r", "r" -> "." } }' },
    {
      name: 'a rule that never ends, latest first',
      text: `start { ${LARGEST}  element DIRT  rewrite { ".?" -> "r?":2, "r?" -> ".?"  flags LATEST|TURN } }`,
    },
    {
      name: 'a rule that never ends, all at once',
      text: 'start { element DIRT  rewrite { "." -> "r", "r" -> "."  flags ALL  count 999999 } }',
    },
    {
      name: 'a rule in endless rounds',
      text: 'start { size_x 3  element DIRT  rewrite { rounds 999999999  "." -> "r"  "r" -> "." } }',
    },
    { name: 'a recursion that explodes', text: 'start { size_x 1  depth 40  relations { start { count 3 } } }' },
    {
      name: 'a recursion of splits',
      text: 'start { depth 60  split { columns 1  start { } }  split { halves 2  start { } } }',
    },
    { name: 'a split into single cells', text: `start { ${LARGEST}  split { regions 999999  wall WALL } }` },
    {
      name: 'a split joined again and again',
      text: `start { size_x 200  split { halves 2000  wall WALL }\n${lines(200, 'connect { plan hub  through WALL }')}}`,
    },
    { name: 'a motif of one cell', text: `start { ${LARGEST}  repeat { dot { } } }\n${DOT}` },
    { name: 'a product of ranges', text: 'start { size_x min(9, (1~1000) * (1~290) + (1~1000)) }' },
    { name: 'open brackets', text: `start { x ${'('.repeat(100_000)} }` },
    {
      name: 'structures that double 60 times',
      text: `${lines(60, (at) => `s${at} { size_x 1  relations { s${at + 1} { count 2  chance 100% } } }`)}s60 { }`,
    },
  ];
}

export function run([word = '']: readonly string[]): void {
  for (const { name, text, command = DRAW, beside } of cases().filter((it) => it.name.includes(word))) {
    const usage = measure(command.split(' '), { files: { 'bad.cave': text, ...beside }, status: BAD_INPUT });
    if (!/\.cave:\d+:\d+: error: over /.test(usage.stderr)) throw new Error(`${name} met no limit:\n${usage.stderr}`);
    // A busy machine stretches the clock, and threads add up in CPU time. An idle one takes no longer than either.
    report(name, Math.min(usage.wallSeconds, usage.cpuSeconds), 'seconds', TIME);
    report('  peak memory', usage.megabytes, 'MB', MEMORY);
  }
}
