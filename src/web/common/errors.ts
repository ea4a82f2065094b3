import { type Diagnostic, InputError } from '../../diagnostics/diagnostics.js';

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function diagnosticsOf(error: unknown): readonly Diagnostic[] {
  return (error instanceof InputError ? error : new InputError(messageOf(error))).diagnostics;
}
