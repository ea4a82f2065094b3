import { describe, expect, it } from 'vitest';
import { newHeader } from '../../../src/games/boulderdash/cave.js';
import { El } from '../../../src/games/boulderdash/element-ids.js';
import { boulderdash } from '../../../src/games/boulderdash/game.js';
import { campaign, play } from '../../../src/games/boulderdash/playing.js';
import { smallCave, walledIn } from './small-caves.js';

const RULES = ['DiamondsRequired=1', 'DiamondValue=10 25', 'CaveTime=30', 'HatchingDelay=1'];

/** Holds one direction until the game ends, or for 60 frames. */
function run(rows: string[], dx: 0 | 1, attributes: string[] = []) {
  const playing = play(smallCave(walledIn(rows), [...RULES, ...attributes]), 1, 0);
  const heard = [];
  while (playing.status === 'playing' && playing.frame < 60) {
    playing.step(playing.moveOf({ dx, dy: 0, fire: false }));
    heard.push(...playing.cues());
  }
  return { playing, heard };
}

describe('a cave in play', () => {
  it('scores a win as its replay does', () => {
    const { playing } = run(['P.ddX'], 1);
    expect([playing.status, playing.points?.score, playing.points?.bonus]).toEqual(['won', 35, 29]);
    expect(playing.recorded('A')?.replays[0].score).toBe(64);
    expect(playing.figures()).toEqual([
      { label: 'Diamonds', value: '2/1', tone: 'met' },
      { label: 'Each', value: '25' },
      { label: 'Time', value: '29' },
    ]);
  });

  it.each<[string[], 0 | 1, string[], string[], string?]>([
    [['P. d'], 1, [], ['start', 'dig', 'step', 'open', 'collect']],
    [['Pr '], 1, ['PushingBoulderProb=1 1'], ['start', 'push']],
    [['PWr', 'WW '], 0, [], ['start', 'thud']],
    [['PWd', 'WW '], 0, [], ['start', 'chime']],
    [['P'], 0, ['CaveTime=2'], ['start', 'hurry', 'hurry'], 'The time ran out'],
    [['P..q'], 1, [], ['start', 'dig', 'blast'], 'Killed'],
  ])('sounds %j', (rows, dx, attributes, expected, loss) => {
    const { heard, playing } = run(rows, dx, attributes);
    expect(heard.filter((cue, index) => cue !== 'blast' || heard[index - 1] !== cue)).toEqual(expected);
    expect([playing.loss, playing.points?.bonus]).toEqual([loss, 0]);
  });

  it.each([
    [El.HIDDENOUTBOX, El.STEELWALL],
    [El.HIDDENOUTBOXopen, El.STEELWALL],
    [El.EXPANDINGWALL, El.WALL],
    [El.GLUEDBOULDER, El.BOULDER],
  ])('hides element %i from a player, but not from an author', (secret, cover) => {
    const cave = smallCave(['P']);
    const [player, author] = [play(cave, 1, 0).tiles, boulderdash.caves.scene(cave, 1).tiles];
    expect(player.sprite(secret)).toEqual(player.sprite(cover));
    expect(author.sprite(secret)).not.toEqual(author.sprite(cover));
  });

  it('shows only the visible part, cut to the map', () => {
    const cave = smallCave(walledIn(['P..']));
    Object.assign(cave.settings, { visibleLeft: 1, visibleRight: 39, visibleBottom: 1 });
    expect(play(cave, 1, 0).visible).toEqual({ x: 1, y: 0, width: 4, height: 2 });
  });
});

it('gives lives for intermissions alone', () => {
  const instant = 'IntermissionProperties.instantlife=true';
  const caves = [smallCave(['P'], [instant]), smallCave(['P'], ['Intermission=true', 'Selectable=false', instant])];
  expect(campaign({ header: newHeader('Set'), caves })).toMatchObject({
    name: 'Set',
    lives: 3,
    maxLives: 9,
    bonusLife: 500,
    stages: [
      { selectable: true, intermission: false, lifeOnArrival: false, lifeOnWin: false },
      { selectable: false, intermission: true, lifeOnArrival: true, lifeOnWin: true },
    ],
  });
});
