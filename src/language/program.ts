// Gathers what the checks and the lowering both need to know about a file and its imports.
import { didYouMean, type Source } from '../diagnostics/diagnostics.js';
import type { Report } from '../diagnostics/report.js';
import type { Vocabulary } from '../graph/vocabulary.js';
import { loadModules, type Module } from './modules.js';
import type { CompileOptions } from './options.js';
import { type ParamSyntax, readParams } from './params.js';
import { Survey } from './survey.js';
import { argumentIn, type Block, blocksIn } from './syntax.js';
import { addTiles } from './tiles.js';
import { Variables } from './variables.js';

export interface Program {
  readonly options: CompileOptions;
  /** The main file is the last. */
  readonly modules: readonly Module[];
  readonly main: Module;
  readonly game: string;
  readonly vocabulary: Vocabulary;
  readonly survey: Survey;
  /** The structures that could be the root. */
  readonly rootCandidates: readonly Block[];
  readonly root: Block | undefined;
  /** The root and all that it uses. */
  readonly reached: ReadonlySet<Block>;
  /** Whether the file is only being checked, and may be meant for others to import. */
  readonly mayBeLibrary: boolean;
  readonly params: readonly ParamSyntax[];
  readonly variables: Variables;
}

export function readProgram(
  source: Source,
  options: CompileOptions,
  purpose: 'draw' | 'check',
  report: Report,
): Program {
  const modules = loadModules(source, options, report);
  const main = modules[modules.length - 1];
  const [game, standard] = chooseGame(modules, options, report);
  const vocabulary = addTiles(standard, game, modules, options, report);
  const survey = new Survey(modules);
  const rootCandidates = findRoots(main, survey, options.structure);
  const root = rootCandidates.length === 1 ? rootCandidates[0] : undefined;
  const params = readParams(modules, options, report);
  const variables = new Variables(survey, params, root);
  const reached = survey.reachedFrom(root);
  const mayBeLibrary = purpose === 'check' && options.structure === undefined && !isGenerator(main);
  return {
    options,
    mayBeLibrary,
    modules,
    main,
    game,
    vocabulary,
    survey,
    rootCandidates,
    root,
    reached,
    params,
    variables,
  };
}

function isGenerator(module: Module): boolean {
  return blocksIn(module).some(({ name }) => name.text === 'start' || /^@(cave|require)$/i.test(name.text));
}

function chooseGame(
  modules: readonly Module[],
  { vocabularies }: CompileOptions,
  report: Report,
): [string, Vocabulary] {
  const games = [...vocabularies];
  let [chosen] = games;
  modules.toReversed().forEach((module, index) => {
    const name = argumentIn(module, '@game');
    if (name?.kind !== 'word') return;
    const game = games.find(([known]) => known === name.text.toLowerCase());
    if (!game) {
      const hint = didYouMean(name.text, vocabularies.keys()) ?? `the games are ${[...vocabularies.keys()].join(', ')}`;
      report.error(name.range, `unknown game ${name.text}`, hint);
    } else if (index === 0) chosen = game;
    else if (game !== chosen) report.error(name.range, `this file is for ${game[0]}, but is imported for ${chosen[0]}`);
  });
  return chosen;
}

function findRoots({ structures, visible }: Module, survey: Survey, wanted: string | undefined): Block[] {
  const named = structures.find(({ name }) => name.text === (wanted ?? 'start'));
  if (named) return [named];
  if (wanted !== undefined) return [];
  return structures.filter(
    (structure) =>
      visible.get(structure.name.text)?.[0] === structure &&
      survey.usesOf(structure).every(({ owner }) => owner === structure),
  );
}
