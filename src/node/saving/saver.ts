// The one rule for files: nothing is destroyed that running a command again would not bring back.
// A finished run replaces our own unedited output. Any other file in the way is first kept under a name of its own.
import { constants, copyFileSync, rmSync, statSync } from 'node:fs';
import { InputError } from '../../diagnostics/diagnostics.js';
import { isFile } from '../reading/folders.js';
import { readBytes } from '../reading/read-file.js';
import { hashOfFile, Ledger, type Making } from './ledger.js';
import { whileLocked } from './lock.js';
import { type Guard, type Output, type Staged, writeOutputs, writeTogether, writing } from './write-file.js';

const MAX_TRIES = 100;

export interface Saving extends Making {
  /** Is told where each old file was kept. */
  readonly warn: (message: string) => void;
  /** Asked once all is made. A run that stopped early replaces nothing without keeping it. */
  readonly isFinished?: () => boolean;
}

/** Another program has changed a file since the new content was made from it. Nothing has been written. */
export class FileChanged extends InputError {}

interface Backup {
  readonly path: string;
  readonly copy: string;
  readonly wasOurs: boolean;
}

/** Writes files under the rule, all or none, and removes others under it. `-` is standard output. */
export async function saveFiles(
  outputs: readonly Output[],
  saving: Saving,
  removals: readonly string[] = [],
): Promise<void> {
  await writeOutputs(outputs, removals, new Saver(saving).guard(removals));
}

/** As `saveFiles`, without a pause, for a server that must not start on another request meanwhile. */
export function saveFilesNow(outputs: readonly Output[], saving: Saving): void {
  writeTogether(outputs, [], new Saver(saving).guard([]));
}

/** Makes a file anew from what is there by now, as often as another program comes between. */
export async function untilUnchanged<Result>(save: () => Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await save();
    } catch (error) {
      if (!(error instanceof FileChanged) || tries === MAX_TRIES) throw error;
    }
  }
}

/** For a run that writes files before it knows whether it will finish. */
export class Saver {
  private ledger: Ledger | undefined;
  private readonly provisional: Backup[] = [];

  constructor(private readonly saving: Saving) {}

  /** With `isEarly`, even our own old files are kept until `close`. */
  guard(removals: readonly string[], isEarly = false): Guard {
    return (staged, commit) => {
      const merged = staged.find(({ basis }) => basis);
      const replace = (): void => this.replace(staged, removals, isEarly, commit);
      if (merged) writing(merged.path, () => whileLocked(merged.target, replace));
      else replace();
    };
  }

  close(isWhole: boolean): void {
    for (const backup of this.provisional.splice(0)) {
      if (isWhole && this.isFinished) rmSync(backup.copy, { force: true });
      else this.tell(backup);
    }
  }

  private get isFinished(): boolean {
    return this.saving.isFinished?.() ?? true;
  }

  private replace(staged: readonly Staged[], removals: readonly string[], isEarly: boolean, commit: () => void): void {
    for (const file of staged) checkBasis(file);
    this.ledger ??= new Ledger(this.saving);
    const { ledger } = this;
    const makeWay = (path: string, newHash?: string, isKept = false): boolean => {
      if (!isFile(path) || statSync(path).size === 0) return true;
      const hash = hashOfFile(path);
      const wasOurs = ledger.isOurs(path, hash);
      if (hash === newHash || isKept || (wasOurs && !isEarly && this.isFinished)) return wasOurs;
      const backup = { path, copy: copyAside(path), wasOurs };
      if (wasOurs && isEarly) this.provisional.push(backup);
      else this.tell(backup);
      return wasOurs;
    };
    const ours = staged.flatMap(({ path, temporary, basis }) => {
      const hash = hashOfFile(temporary);
      const wasOurs = writing(path, () => makeWay(path, hash, basis?.isKept));
      // A file that carries on the content of the user's own file is not recorded as our output.
      return wasOurs || !basis?.isKept ? { path, hash } : [];
    });
    for (const path of removals) writing(path, () => makeWay(path));
    commit();
    for (const { path, hash } of ours) ledger.remember(path, hash);
  }

  private tell({ path, copy, wasOurs }: Backup): void {
    const why = wasOurs ? 'the run stopped early' : `${path} may hold what no command makes again`;
    this.saving.warn(`${why}, so the old file is kept as ${copy}`);
  }
}

function checkBasis({ path, basis }: Staged): void {
  if (!basis) return;
  const now = isFile(path) ? readBytes(path) : new Uint8Array();
  if (Buffer.compare(now, basis.bytes) !== 0) throw new FileChanged(`another program has changed ${path}`);
}

/** The system refuses a name that is taken, so not even two runs at once write over a backup. */
function copyAside(path: string): string {
  for (let number = 1; ; number++) {
    const copy = number === 1 ? `${path}.bak` : `${path}.${number}.bak`;
    try {
      copyFileSync(path, copy, constants.COPYFILE_EXCL);
      return copy;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
}
