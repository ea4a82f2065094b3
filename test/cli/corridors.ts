// Small cave files for the tests of the gallery.
export interface Corridor {
  name: string;
  /** Steps from the diamond to the exit. */
  length?: number;
  /** Further lines of the cave. */
  lines?: string[];
  /** The levels that have a replay that wins. */
  won?: number[];
}

/** Each cave is won by walking to the right. */
export function corridors(caves: Corridor[], title = 'Corridors') {
  const cave = ({ name, length = 1, lines = [], won = [1] }: Corridor) => {
    const row = `WPd${'.'.repeat(length - 1)}XW`;
    const wall = 'W'.repeat(row.length);
    const replays = won.flatMap((level) => [
      '[replay]',
      `Level=${level}`,
      'RandomSeed=0',
      'Movements=r90',
      '[/replay]',
    ]);
    const settings = [`Size=${row.length} 3`, 'DiamondsRequired=1', 'CaveTime=60 50 40 30 20', 'FrameTime=100'];
    return ['[cave]', `Name=${name}`, ...settings, ...lines, '[map]', wall, row, wall, '[/map]', ...replays, '[/cave]'];
  };
  return ['[BDCFF]', 'Version=0.5', '[game]', `Name=${title}`, ...caves.flatMap(cave), '[/game]', '[/BDCFF]', ''].join(
    '\n',
  );
}
