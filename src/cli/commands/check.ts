import { type Diagnostic, InputError } from '../../grid/diagnostics.js';
import { counted } from '../../grid/words.js';
import { checkStructure, openInput } from '../../node/inputs.js';
import { planOfSet } from '../../node/sets.js';
import type { Shaping } from '../../pipeline/recipe.js';
import { Exit } from '../exit.js';
import { refuseSettled } from '../open-plan.js';
import { report, tell } from '../output.js';

export async function run(paths: readonly string[], shaping: Shaping): Promise<Exit> {
  const found = { error: 0, warning: 0 };
  for (const path of paths) {
    const diagnostics = await diagnose(path, shaping);
    report(diagnostics);
    for (const { severity } of diagnostics) found[severity]++;
  }
  tell(
    `Checked ${counted(paths.length, 'file')}: ${counted(found.error, 'error')}, ${counted(found.warning, 'warning')}.`,
  );
  return found.error > 0 ? Exit.BadInput : Exit.Done;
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
