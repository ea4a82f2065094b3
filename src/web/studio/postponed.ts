import type { Notices } from './notices.js';

const TOPIC = 'postponed';

interface Order {
  /** What it is called at the start of a sentence. */
  readonly name: string;
  /** The label of the button that does it without waiting. */
  readonly early: string;
  isReady(): boolean;
  perform(): void;
}

/** An action on all candidates or levels. It waits for their verdicts, so that it never does a part in silence. */
export class Postponed {
  private order: Order | undefined;

  constructor(private readonly notices: Notices) {}

  ask(order: Order): void {
    this.order = order;
    this.check();
    if (!this.order) return;
    this.notices.show(TOPIC, 'info', `${order.name} waits until the solving is done.`, {
      [order.early]: () => this.take()?.perform(),
      Cancel: () => this.take(),
    });
  }

  /** Is called whenever a verdict has come. */
  check(): void {
    if (this.order?.isReady()) this.take()?.perform();
  }

  /** For when what it was asked of is no longer there. */
  drop(reason: string): void {
    const order = this.take();
    if (order) this.notices.show(TOPIC, 'warning', `${order.name} was called off, since ${reason}.`);
  }

  private take(): Order | undefined {
    const { order } = this;
    this.order = undefined;
    if (order) this.notices.clear(TOPIC);
    return order;
  }
}
