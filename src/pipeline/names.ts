/** The numbers that are taken after one stem. A long series without gaps costs no memory. */
interface Series {
  upTo: number;
  readonly beyond: Set<number>;
}

/** A player picks a cave by its name, so the second "Dens" of a set becomes "Dens 2". */
export class Names {
  private readonly series = new Map<string, Series>();

  /** The name itself if it is free, else the first free one of its series, in which "Dens" counts as "Dens 1". */
  take(name: string): string {
    const [, stem = name, digits = '1'] = /^(.*) ([1-9]\d{0,8})$/s.exec(name) ?? [];
    const series = this.series.get(stem) ?? { upTo: 0, beyond: new Set<number>() };
    this.series.set(stem, series);
    const wanted = Number(digits);
    const isFree = wanted > series.upTo && !series.beyond.has(wanted);
    const number = isFree ? wanted : series.upTo + 1;
    series.beyond.add(number);
    while (series.beyond.delete(series.upTo + 1)) series.upTo++;
    return isFree ? name : `${stem} ${number}`;
  }
}
