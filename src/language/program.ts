// Gathers what the checks and the lowering both need to know about a file and its imports.
import { didYouMean, type Source } from '../grid/diagnostics.js';
import type { Vocabulary } from '../grid/vocabulary.js';
import { loadModules, type Module } from './modules.js';
import type { CompileOptions } from './options.js';
import { Outline } from './outline.js';
import { type ParamSyntax, readParams } from './params.js';
import type { Report } from './report.js';
import { argumentIn, type Block } from './syntax.js';
import { Variables } from './variables.js';

export interface Program {
  readonly options: CompileOptions;
  /** The main file is the last. */
  readonly modules: readonly Module[];
  readonly main: Module;
  readonly game: string;
  readonly vocabulary: Vocabulary;
  readonly outline: Outline;
  /** The structures that could be the root. */
  readonly rootCandidates: readonly Block[];
  readonly root: Block | undefined;
  /** The root and all that it uses. */
  readonly reached: ReadonlySet<Block>;
  readonly params: readonly ParamSyntax[];
  readonly variables: Variables;
}

export function readProgram(source: Source, options: CompileOptions, report: Report): Program {
  const modules = loadModules(source, options, report);
  const main = modules[modules.length - 1];
  const [game, vocabulary] = chooseGame(modules, options, report);
  const outline = new Outline(modules);
  const rootCandidates = findRoots(main, outline, options.structure);
  const root = rootCandidates.length === 1 ? rootCandidates[0] : undefined;
  const params = readParams(modules, options.set ?? {}, report);
  const variables = new Variables(outline, params, root);
  const reached = outline.reachedFrom(root);
  return { options, modules, main, game, vocabulary, outline, rootCandidates, root, reached, params, variables };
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

function findRoots({ structures, visible }: Module, outline: Outline, wanted: string | undefined): Block[] {
  const named = structures.find(({ name }) => name.text === (wanted ?? 'start'));
  if (named) return [named];
  if (wanted !== undefined) return [];
  return structures.filter(
    (structure) =>
      visible.get(structure.name.text)?.[0] === structure &&
      outline.usesOf(structure).every(({ owner }) => owner === structure),
  );
}
