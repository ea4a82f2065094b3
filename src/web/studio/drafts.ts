// A copy of unsaved text in the browser, for when a page ends without warning: a crash, or a tablet that drops its tabs.
const PAUSE_MS = 500;

export interface UnsavedText {
  readonly text: string;
  discard(): void;
}

export class Drafts {
  private readonly prefix: string;
  /** Each visit has its own, so that none writes over another's. */
  private readonly key: string;
  private text: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `id` tells the file from all others. */
  constructor(id: string) {
    this.prefix = `cavewright.draft.${id}.`;
    this.key = this.prefix + Date.now();
    addEventListener('pagehide', () => this.write());
    document.addEventListener('visibilitychange', () => this.write());
  }

  /** Those that other visits have left, the oldest first. */
  left(): UnsavedText[] {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    return keys
      .filter((key) => key.startsWith(this.prefix) && key !== this.key)
      .sort()
      .map((key) => ({ text: localStorage.getItem(key) ?? '', discard: () => localStorage.removeItem(key) }));
  }

  /** Without a text, all is saved. */
  keep(text?: string): void {
    this.text = text;
    if (text === undefined) this.write();
    else this.timer ??= setTimeout(() => this.write(), PAUSE_MS);
  }

  private write(): void {
    const { key, text } = this;
    clearTimeout(this.timer);
    this.timer = undefined;
    attempt(() => (text === undefined ? localStorage.removeItem(key) : localStorage.setItem(key, text)));
  }
}

/** A browser may refuse its storage, or have no room. The page still warns before it is left. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
