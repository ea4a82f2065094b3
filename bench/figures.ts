interface Target {
  readonly under?: number;
  readonly atLeast?: number;
}

/** Prints a figure beside its target. A missed target fails the run. */
export function report(label: string, value: number, unit: string, { under, atLeast }: Target = {}): void {
  const missed = (under !== undefined && !(value < under)) || (atLeast !== undefined && !(value >= atLeast));
  const bounds = [under !== undefined && `under ${under}`, atLeast !== undefined && `at least ${atLeast}`];
  const target = bounds.filter(Boolean).join(' and ');
  const figure = value >= 100 ? Math.round(value) : Number(value.toPrecision(3));
  console.log(`${label}: ${figure} ${unit}${target && ` (target: ${target}${missed ? '; MISSED' : ''})`}`);
  if (missed) process.exitCode = 1;
}
