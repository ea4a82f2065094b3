import type { Diagnostic, Source } from '../../diagnostics/diagnostics.js';
import { LIMITS } from '../../diagnostics/limits.js';
import type { Import } from '../../pipeline/generators/recipe.js';
import type { ImportAnswer, ImportRequest } from '../../pipeline/pages/protocol.js';
import { ask } from '../common/server.js';

/** Holds the files that the text imports, so that a keystroke needs no word with the server. */
export class Imports {
  private answers: readonly ImportAnswer[] = [];

  /** All that the source imports, directly or not. */
  async of(source: Source, signal: AbortSignal): Promise<Import[]> {
    for (let depth = 0; depth <= LIMITS.imports.most; depth++) {
      const { answers } = this;
      const requests = requestsOf(source, answers);
      const known = requests.flatMap((request) => answerTo(request, answers) ?? []);
      if (known.length === requests.length) {
        this.answers = known;
        break;
      }
      const fresh = await ask<ImportAnswer[]>('imports', requests);
      signal.throwIfAborted();
      this.answers = fresh;
    }
    return this.answers.flatMap(({ from, request, source }) => (source ? [{ from, request, source }] : []));
  }

  /** Reads them again, and tells whether any has changed. */
  async refresh(): Promise<boolean> {
    const { answers } = this;
    if (answers.length === 0) return false;
    const requests = answers.map(({ from, request }) => ({ from, request }));
    const fresh = await ask<ImportAnswer[]>('imports', requests);
    if (this.answers !== answers || JSON.stringify(fresh) === JSON.stringify(answers)) return false;
    this.answers = fresh;
    return true;
  }

  /** The compiler knows only that a refused import is missing. This gives its diagnostic the server's reason. */
  explain(diagnostic: Diagnostic): Diagnostic {
    if (!diagnostic.range) return diagnostic;
    const { source, start, end } = diagnostic.range;
    const quoted = source.text.split('\n')[start.line - 1].slice(start.column, end.column - 2);
    const refusal = answerTo(requestFor(quoted, source), this.answers)?.refusal;
    return refusal ? { ...diagnostic, message: refusal, hint: undefined } : diagnostic;
  }
}

/** Each request comes after the one that brought its file. */
function requestsOf(main: Source, answers: readonly ImportAnswer[]): ImportRequest[] {
  const sources = new Map([[main.name, main]]);
  const requests: ImportRequest[] = [];
  for (const source of sources.values()) {
    for (const [, path] of source.text.matchAll(/\/\/.*|@(?:import|tiles)[ \t]+"([^"\n]*)"/gi)) {
      if (path === undefined) continue;
      const request = requestFor(path, source);
      requests.push(request);
      const found = answerTo(request, answers)?.source;
      if (found && !sources.has(found.name)) sources.set(found.name, found);
    }
  }
  return requests;
}

function requestFor(path: string, from: Source): ImportRequest {
  return { from: from.name, request: path.replaceAll('\\', '/') };
}

function answerTo({ from, request }: ImportRequest, answers: readonly ImportAnswer[]): ImportAnswer | undefined {
  return answers.find((answer) => answer.from === from && answer.request === request);
}
