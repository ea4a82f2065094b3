import { type Diagnostic, InputError, type SourceRange } from '../../diagnostics/diagnostics.js';
import { counted } from '../../diagnostics/words.js';
import { checkStructure, openInput } from '../../node/reading/inputs.js';
import { planOfSet } from '../../node/reading/sets.js';
import type { Shaping } from '../../pipeline/generators/recipe.js';
import { Exit } from '../exit.js';
import { printJson, report, tell } from '../messages/output.js';
import { refuseSettled } from '../options/open-plan.js';

export async function run(paths: readonly string[], { json, ...shaping }: Shaping & { json?: boolean }): Promise<Exit> {
  const found = { error: 0, warning: 0 };
  for (const path of paths) {
    const diagnostics = await diagnose(path, shaping);
    if (json) for (const diagnostic of diagnostics) await printJson(plain(diagnostic, path));
    else report(diagnostics);
    for (const { severity } of diagnostics) found[severity]++;
  }
  tell(
    `Checked ${counted(paths.length, 'file')}: ${counted(found.error, 'error')}, ${counted(found.warning, 'warning')}.`,
  );
  return found.error > 0 ? Exit.BadInput : Exit.Done;
}

function plain({ severity, message, range, hint, notes = [] }: Diagnostic, path: string): object {
  const place = (at?: SourceRange): object => ({
    file: at?.source.name ?? path,
    start: at ? { line: at.start.line, column: at.start.column } : null,
    end: at ? { line: at.end.line, column: at.end.column } : null,
  });
  const plainNotes = notes.map((note) => ({ ...place(note.range), message: note.message }));
  return { ...place(range), severity, message, hint: hint ?? null, notes: plainNotes };
}

async function diagnose(path: string, shaping: Shaping): Promise<readonly Diagnostic[]> {
  try {
    const file = await openInput(path);
    if (file.kind === 'caves') return file.warnings;
    if (file.kind === 'structure')
      return [...(file.garbled ? [file.garbled] : []), ...checkStructure(file, shaping).diagnostics];
    refuseSettled(file, shaping);
    return planOfSet(file).warnings;
  } catch (error) {
    if (error instanceof InputError) return error.diagnostics;
    throw error;
  }
}
