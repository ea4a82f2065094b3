/** A run used up its attempts before it had kept as many caves as were wanted. */
export class ShortfallError extends Error {
  override readonly name = 'ShortfallError';

  /** @param rejections Of the generators that fell short, the commonest first. */
  constructor(
    readonly kept: number,
    readonly wanted: number,
    readonly rejections: readonly { readonly reason: string; readonly count: number; readonly advice: string }[],
  ) {
    const [{ reason, count, advice }] = rejections.length > 0 ? rejections : [{ reason: '', count: 0, advice: '' }];
    super(`kept only ${kept} of ${wanted}${count > 0 ? `; ${count} were rejected as ${reason}: ${advice}` : ''}`);
  }
}
