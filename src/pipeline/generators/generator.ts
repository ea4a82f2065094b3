import { type Diagnostic, InputError } from '../../diagnostics/diagnostics.js';
import type { Game } from '../../games/game.js';
import type { Design } from '../../games/maker.js';
import { GAMES } from '../../games/registry.js';
import { draw, drawConditions, drawSettings } from '../../graph/draw.js';
import type { Drawing } from '../../graph/drawing.js';
import type { Graph } from '../../graph/graph.js';
import { type CompileOptions, checkSource, compile } from '../../language/compile.js';
import { Random } from '../../random/random.js';
import { type Import, type Recipe, type RerollRecipe, remarkOf, type StructureRecipe, titleOf } from './recipe.js';

/** A recipe, made ready to draw from. Drawing may throw a `Rejection`. */
export interface Generator {
  readonly game: Game;
  readonly warnings: readonly Diagnostic[];
  /**
   * The cave of this seed, furnished but not yet screened, solved or stored. For a picture of one level, `onlyLevel`
   * spares drawing the others. Only that level's map can then be relied on.
   */
  draft(seed: string, onlyLevel?: number): Draft;
  /** Only a structure file has one. */
  readonly graph?: Graph;
}

interface Draft {
  readonly cave: unknown;
  readonly design: Design;
}

export const VOCABULARIES = new Map(GAMES.map((game) => [game.name, game.vocabulary]));

/** A recipe is compiled once, and from what its check found if it had one. */
const compilers = new WeakMap<StructureRecipe, () => Graph>();

/** Checks a structure file, and completes its recipe with all that it imports. */
export function checkRecipe(
  main: Omit<StructureRecipe, 'kind' | 'imports'>,
  find: CompileOptions['load'],
): { recipe: StructureRecipe; diagnostics: Diagnostic[] } {
  const imports: Import[] = [];
  const load: CompileOptions['load'] = (request, from) => {
    const source = find(request, from);
    if (source) imports.push({ from: from.name, request, source });
    return source;
  };
  const checked = checkSource(main.source, { ...main.shaping, vocabularies: VOCABULARIES, load });
  const recipe: StructureRecipe = { kind: 'structure', ...main, imports: [...imports] };
  compilers.set(recipe, checked.compile);
  return { recipe, diagnostics: checked.diagnostics };
}

/** Throws an `InputError` if the recipe cannot be used. */
export function prepareGenerator(recipe: Recipe): Generator {
  if (recipe.kind === 'finished') {
    const draft = (seed: string): Draft => ({
      cave: recipe.cave,
      design: { random: gameRandom(seed), drawings: [], conditions: [] },
    });
    return { game: gameNamed(recipe.game), warnings: [], draft };
  }
  return recipe.kind === 'structure' ? fromStructure(recipe) : fromCave(recipe);
}

/** The unsolved cave of this seed, in the form that files hold. */
export function storedDraft({ game, draft }: Generator, seed: string): unknown {
  const { cave, design } = draft(seed);
  return game.maker.store?.(cave, design) ?? cave;
}

function graphOf(recipe: StructureRecipe): Graph {
  const load: CompileOptions['load'] = (request, from) =>
    recipe.imports.find((known) => known.request === request && known.from === from.name)?.source;
  const graph =
    compilers.get(recipe)?.() ?? compile(recipe.source, { ...recipe.shaping, vocabularies: VOCABULARIES, load });
  compilers.set(recipe, () => graph);
  return graph;
}

function fromStructure(recipe: StructureRecipe): Generator {
  const graph = graphOf(recipe);
  const game = gameNamed(graph.game);
  // A cave's texts stand beside its remark, and have no bearing on its map.
  const attribute = recipe.shaping.attribute
    ?.filter((line) => !graph.vocabulary.settings.isText(/([\w.]+)\s*=(?!=)/.exec(line)?.[1] ?? ''))
    .map((line) => line.replace(/\s*\/\/.*/, ''));
  const recorded = { ...recipe, shaping: { ...recipe.shaping, attribute } };
  return {
    game,
    warnings: graph.warnings,
    draft(seed, onlyLevel): Draft {
      const design = {
        random: gameRandom(seed),
        drawings: onlyLevel ? [draw(graph, seed, onlyLevel)] : drawLevels(graph, seed, game.levels),
        conditions: drawConditions(graph, seed),
        vocabulary: graph.vocabulary,
      };
      const cave = game.maker.furnish({ ...design, name: titleOf(recipe), remark: remarkOf(recorded, seed) });
      return { cave, design };
    },
    graph,
  };
}

/** Levels that share a map share its grid, which is drawn once. */
function drawLevels(graph: Graph, seed: string, levels: number): Drawing[] {
  const first = draw(graph, seed, 1);
  const later = (level: number): Drawing =>
    graph.variesByLevel ? draw(graph, seed, level) : { ...first, settings: drawSettings(graph, seed, level) };
  return [first, ...Array.from({ length: levels - 1 }, (_, index) => later(index + 2))];
}

function fromCave(recipe: RerollRecipe): Generator {
  const game = gameNamed(recipe.game);
  const given = game.caves.describe(recipe.cave);
  const name = given.name || titleOf(recipe);
  const reroll = (random: Random): unknown => {
    const cave = game.tools?.reroll?.(recipe.cave, random.split('reroll'));
    if (cave !== undefined) return cave;
    const message = `${game.noun} ${recipe.number} of ${recipe.name} has no seeds to re-roll`;
    throw new InputError([{ severity: 'error', message, hint: 'choose a cave with a random fill or a maze' }]);
  };
  // A cave that cannot be re-rolled is refused before any work starts.
  reroll(gameRandom(''));
  return {
    game,
    warnings: [],
    draft(seed): Draft {
      const random = gameRandom(seed);
      const remark = [given.remark, remarkOf(recipe, seed)].filter(Boolean).join('\n');
      const cave = game.caves.relabel(reroll(random), { name, remark });
      return { cave, design: { random, drawings: [], conditions: [] } };
    },
  };
}

/** No structure's name starts with `@`, so this stream is apart from all of the graph's. */
export function gameRandom(seed: string): Random {
  return new Random(seed).split('@game');
}

function gameNamed(name: string): Game {
  const game = GAMES.find((known) => known.name === name);
  if (!game) throw new InputError(`there is no game called ${name}`);
  return game;
}
