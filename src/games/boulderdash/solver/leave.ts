import type { Input } from '../input.js';
import { Kind } from '../kinds.js';
import { hasWon } from '../pilot/pilot.js';
import type { Search } from './search.js';
import { tidied } from './tidy.js';

/** Each picks another of the shortest ways, which is cheaper than a search. */
const WALKS_OUT = 3;
/** Simulated frames for finding a way out that is no plain walk. */
const SEARCH_OUT = 2500;

/** Plays the moves until they meet the level's quota, then makes for the exit. */
export function leaveEarly(search: Search, moves: readonly Input[], limit: number): Input[] | undefined {
  const { bot } = search;
  bot.load(search.root);
  for (let i = 0; i < moves.length && !bot.state.gateOpen; i++) bot.pilot.press(moves[i]);
  const opened = [...bot.pilot.moves];
  const { cells, free } = bot.finds(Kind.Exit);
  const [exit] = cells;
  const fork = bot.state.clone();
  for (let walks = free > 0 ? WALKS_OUT : 0; walks > 0; walks--) {
    bot.goTo(exit);
    if (hasWon(bot.state)) return search.takeMoves();
    bot.load(fork, [...opened]);
  }

  for (const input of moves.slice(opened.length)) bot.pilot.press(input);
  const whole = [...bot.pilot.moves];
  const isWin = hasWon(bot.state);
  // The quota may be met in a spot with no way out yet, so the search may go on from further along too.
  const frames = [opened.length, (opened.length + whole.length) >> 1, whole.length - 1];
  const starts = frames.flatMap((frame) => search.open(whole.slice(0, Math.max(frame, opened.length))) ?? []);
  const found = starts.length > 0 ? search.win(starts, Math.min(limit, search.spent + SEARCH_OUT)) : undefined;
  // A search that roams for a way out may take longer than the whole tour.
  const win = isWin && !(found && found.length < whole.length) ? whole : found;
  return win && tidied(search, opened, win, limit);
}
