// An open list of completions takes Enter, Tab and the arrows, so one that nobody asked for opens only on half a word.
import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete';

export type Completer = (context: CompletionContext) => CompletionResult | null;

/** Where the parts of `RED_KEY`, `std/dens` and `DiamondValue` start. */
const PART_STARTS = /^|(?<=[_/.-])|(?<=[a-z])(?=[A-Z])/g;

/** Ctrl-Space still gets all that `complete` offers. */
export function unobtrusive(complete: Completer): Completer {
  return (context) => {
    const result = complete(context);
    if (!result || context.explicit) return result;
    const typed = context.state.sliceDoc(result.from, context.pos).toLowerCase();
    if (result.options.some(({ label }) => label.toLowerCase() === typed)) return null;
    // Only options with a part that starts with the typed word. A loose match would offer many for any new name.
    const options = result.options.filter(({ label }) =>
      [...label.matchAll(PART_STARTS)].some(({ index }) => label.toLowerCase().startsWith(typed, index)),
    );
    return { ...result, options };
  };
}
