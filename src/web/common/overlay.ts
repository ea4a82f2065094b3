// A dialog that covers the page looks like a page of its own, so the browser's Back closes it.

/** Marks the step of the history that an open dialog has. */
const STEP = 'cavewright dialog';

/** Going back takes time, and a step that is added meanwhile would be the one to be left. */
let travel = Promise.resolve();

/** Shows the dialog, and removes it once it is closed. The focus then returns to where it was. */
export function showOverlay(dialog: HTMLDialogElement, onClosed?: () => void): void {
  const open = new AbortController();
  document.body.append(dialog);
  dialog.showModal();
  travel = travel.then(() => {
    // After a reload or Forward, the page is on such a step already.
    if (history.state !== STEP) history.pushState(STEP, '');
    addEventListener('popstate', () => dialog.close(), { signal: open.signal });
  });
  dialog.onclose = (): void => {
    open.abort();
    onClosed?.();
    dialog.remove();
    travel = travel.then(leaveStep);
  };
}

async function leaveStep(): Promise<void> {
  if (history.state !== STEP) return;
  history.back();
  await new Promise((arrived) => addEventListener('popstate', arrived, { once: true }));
}
