/** The seed of `draw` gives no cave. */
export class RejectionError extends Error {
  override readonly name = 'RejectionError';

  constructor(
    readonly reason: string,
    readonly hint: string,
  ) {
    super(`${reason}: ${hint}`);
  }
}

/** A run used up its attempts before it had kept as many caves as were wanted. */
export class ShortfallError extends Error {
  override readonly name = 'ShortfallError';

  /** @param rejections Of the generators that fell short, the commonest first. */
  constructor(
    readonly kept: number,
    readonly wanted: number,
    readonly rejections: readonly { readonly reason: string; readonly count: number; readonly hint: string }[],
  ) {
    const why = rejections.slice(0, 1).map(({ count, reason, hint }) => `${count} rejected as ${reason}: ${hint}`);
    super([`kept only ${kept} of ${wanted}`, ...why].join('; '));
  }
}
