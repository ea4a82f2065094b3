import { InputError } from '../../diagnostics/diagnostics.js';
import { counted } from '../../diagnostics/words.js';
import { type Diagram, diagramOf } from '../../graph/diagram.js';
import { makeDot, makeMermaid } from '../../graph/diagram-text.js';
import { checkNotInput, openInput } from '../../node/reading/inputs.js';
import { checkOutputFile } from '../../node/saving/write-file.js';
import { extensionOf } from '../../pipeline/files/formats.js';
import { type Recipe, type Shaping, STRUCTURE_EXTENSION } from '../../pipeline/generators/recipe.js';
import type { Plan } from '../../pipeline/planning/plan.js';
import { Exit } from '../exit.js';
import { generatorOf } from '../options/generator-options.js';
import { openSet } from '../options/open-plan.js';
import { factsOf, saveFile } from '../saving/save.js';

interface Options extends Shaping {
  readonly format?: keyof typeof WRITERS;
  readonly output?: string;
}

const WRITERS = { mermaid: makeMermaid, dot: makeDot };
const DOT_EXTENSIONS = ['.dot', '.gv'];
const PICTURE_EXTENSIONS = ['.png', '.svg', '.pdf'];

export async function run(nameOrPath: string, options: Options): Promise<Exit> {
  const { output = '-' } = options;
  const extension = extensionOf(output);
  const { format = DOT_EXTENSIONS.includes(extension) ? 'dot' : 'mermaid' } = options;
  if (PICTURE_EXTENSIONS.includes(extension)) {
    const hint = `Graphviz draws it: add --format dot, and pipe it to dot -T${extension.slice(1)}`;
    throw new InputError([{ severity: 'error', message: `graph gives text, not a file like ${output}`, hint }]);
  }
  if (extension === STRUCTURE_EXTENSION)
    throw new InputError(`graph gives a diagram, not a structure file like ${output}`);
  checkOutputFile(output);
  const diagram = await diagramFor(nameOrPath, options);
  checkNotInput(output, nameOrPath);
  await saveFile(output, WRITERS[format](diagram), factsOf('graph', nameOrPath));
  return Exit.Done;
}

async function diagramFor(nameOrPath: string, shaping: Shaping): Promise<Diagram> {
  const file = await openInput(nameOrPath);
  if (file.kind === 'set') return diagramOfPlan(openSet(file, shaping));
  const graph = file.kind === 'structure' ? generatorOf(file, shaping).generator.graph : undefined;
  if (!graph) throw new InputError(`graph is for structure files, but ${nameOrPath} is a cave file`);
  return diagramOf(graph);
}

function diagramOfPlan({ game, batches }: Plan): Diagram {
  return {
    boxes: batches.map(({ recipe, choice, count, difficulty }) => ({
      shape: 'structure',
      lines: [
        ...(choice?.map((it, offer) => [offer > 0 ? '|' : [], it.name, settingsOf(it)].flat().join(' ')) ?? [
          recipe.name,
        ]),
        counted(count, game.noun),
        ...(choice ? [] : settingsOf(recipe)),
        ...(difficulty ? [`difficulty ${difficulty.low}~${difficulty.high}`] : []),
      ],
    })),
    arrows: batches.slice(1).map((_, from) => ({ from, to: from + 1, lines: [] })),
  };
}

function settingsOf(recipe: Recipe): string[] {
  return Object.entries((recipe.kind === 'structure' && recipe.shaping.set) || {}).map((pair) => pair.join('='));
}
