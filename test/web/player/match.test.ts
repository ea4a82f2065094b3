import { describe, expect, it } from 'vitest';
import { type Course, Match } from '../../../src/web/player/match.js';

const CAVE = { name: '', levels: 2, selectable: true, intermission: false, lifeOnArrival: false, lifeOnWin: false };
const BONUS = { ...CAVE, intermission: true };

function start(changes: Partial<Course> = {}, players = 1, cave = 1) {
  const course = { name: '', lives: 3, maxLives: 5, bonusLife: 500, stages: [CAVE, CAVE], ...changes };
  return new Match(course, players, { cave, level: 1 });
}

/** Plays attempts, `w` for won and `l` for lost, and tells who stands where after each. */
function story(match: Match, results: string) {
  return [...results].map((result) => {
    match.conclude(result === 'w');
    const { cave, level, lives } = match.seat;
    return match.over ? 'over' : `P${match.turn + 1} ${cave}/${level} x${lives}`;
  });
}

describe('a match', () => {
  // biome-ignore format: one row a line
  it.each<[string, Partial<Course>, number, string, string[]]>([
    ['retries a cave until the lives are gone', {}, 1, 'lll', ['P1 1/1 x2', 'P1 1/1 x1', 'over']],
    ['goes through the caves, then the levels', {}, 1, 'wwww', ['P1 2/1 x3', 'P1 1/2 x3', 'P1 2/2 x3', 'over']],
    ['skips a cave that lacks the level', { stages: [{ ...CAVE, levels: 1 }, CAVE] }, 1, 'www', ['P1 2/1 x3', 'P1 2/2 x3', 'over']],
    ['leaves a lost intermission behind, for nothing', { stages: [{ ...BONUS, lifeOnWin: true }, CAVE] }, 2, 'l', ['P1 2/1 x3']],
    ['rewards a won intermission', { stages: [{ ...BONUS, lifeOnWin: true }, CAVE] }, 1, 'w', ['P1 2/1 x4']],
    ['gives a life on arrival', { stages: [CAVE, { ...BONUS, lifeOnArrival: true }] }, 1, 'wl', ['P1 2/1 x4', 'P1 1/2 x4']],
    ['passes the turn with a life', { lives: 2 }, 2, 'wllll', ['P1 2/1 x2', 'P2 1/1 x2', 'P1 2/1 x1', 'P2 1/1 x1', 'over']],
    ['lets one play on when the other has finished', { stages: [{ ...CAVE, levels: 1 }] }, 2, 'wlw', ['P2 1/1 x3', 'P2 1/1 x2', 'over']],
  ])('%s', (_, changes, players, results, expected) => {
    expect(story(start(changes, players), results)).toEqual(expected);
  });

  it('gives a life for each multiple passed, up to the limit, to the one who plays', () => {
    const match = start({}, 2);
    const lives = [499, 1, 499, 2000].map((points) => {
      match.earn(points);
      return match.seat.lives;
    });
    expect(lives).toEqual([3, 4, 4, 5]);
    expect(match.seats.map(({ score }) => score)).toEqual([2999, 0]);
  });

  it('gives no lives if no score earns one', () => {
    const match = start({ bonusLife: 0 });
    match.earn(1000);
    expect(match.seat.lives).toBe(3);
  });
});
