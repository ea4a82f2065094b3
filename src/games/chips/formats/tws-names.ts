// What a set's .tws file may be called. Each list starts with the name that Tile World 1.3 looks for.

/** Tile World 2 plays `set.dat` through `set.dat-lynx.dac` and `set.dat-ms.dac`, which it writes itself. */
const MADE_BY_TILE_WORLD_2 = /^(.+\.(?:dat|ccl))-(?:lynx|ms)\.dac$/i;

export function stemOf(fileName: string): string {
  return fileName.replace(/(?<=.)\.[^.]*$/, '');
}

/** For a file that holds the levels itself. A source stands for the .dat file that is made of it. */
export function solutionNames(fileName: string): string[] {
  const stem = stemOf(fileName);
  // Tile World takes no extension but .dat off a set's name.
  const own = /\.ccl$/i.test(fileName) ? [fileName, stem] : [stem, fileName];
  const configured = [fileName, `${stem}.dat`, stem].flatMap((name) => [`${name}-lynx.dac`, `${name}-ms.dac`]);
  return [...new Set([...own, `${stem}.dac`, ...configured])].map((name) => `${name}.tws`);
}

export function solutionNamesOfDac(fileName: string): string[] {
  const [, levels] = MADE_BY_TILE_WORLD_2.exec(fileName) ?? [];
  return [...new Set([`${fileName}.tws`, `${stemOf(fileName)}.tws`, ...(levels ? solutionNames(levels) : [])])];
}
