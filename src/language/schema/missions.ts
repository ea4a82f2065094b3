// The blocks that say what the player must do.
import { SIDES } from '../../graph/missions/mechanism.js';
import { STAGE_FLAGS } from '../../graph/missions/plan.js';
import { MOST_STAGES } from '../../graph/nodes/mission.js';
import { MARGIN } from './layouts.js';
import { APPEARANCE, WEIGHT } from './placing.js';
import { type Context, type ContextName, elements, flags, type SettingRule } from './rules.js';

function good(help: string): SettingRule {
  return { takes: ['good'], example: 'BOULDER', repeats: true, help };
}

function sidesOf(example: string, help: string): SettingRule {
  const each = { TOP: 'Its top.', RIGHT: 'Its right side.', BOTTOM: 'Its bottom.', LEFT: 'Its left side.' };
  return flags(SIDES, [], { example, help }, each);
}

export const MISSION_CONTEXTS = {
  mission: {
    help: 'Says what the player must do, stage by stage, and lays out a room for each.',
    where: 'in a mission',
    example: 'stage { count 2~4 }',
    settings: {
      wall: elements('What parts rooms where a breach would be no shortcut; the barrier by default.'),
      barrier: elements("What parts all other rooms; by default the game's firmest wall."),
      element: elements("The plain ground, which ways end on and are painted with; by default the game's."),
      entrance: elements("What is put in the first room; by default the game's start. NONE puts nothing."),
      exit: elements("What is put in the last room; by default the game's exit. NONE puts nothing."),
      margin: MARGIN,
    },
    blocks: { stage: 'stage' },
  },
  stage: {
    help: 'One of the structures that it lists or, if it lists none, any mechanism that fits.',
    where: 'in a stage',
    example: 'quarry { }',
    settings: {
      count: {
        takes: ['whole'],
        example: '2~4',
        bounds: { least: 0, most: MOST_STAGES },
        help: 'So many stages, each but the last needed by a later one; 1 by default.',
      },
      takes: good('The first of these stages must take this.'),
      gives: good('The last of these stages must give this.'),
      flags: flags(
        STAGE_FLAGS,
        STAGE_FLAGS,
        { example: 'OPTIONAL', help: 'How these stages stand to the others.' },
        {
          ANY_ORDER: 'All must be done, but none lies behind another.',
          OPTIONAL: 'A side room that a win may leave out.',
          WAY_BACK: 'An optional passage to the first room, which then has the exit.',
        },
      ),
      let: APPEARANCE.let,
    },
    named: 'option',
  },
  option: {
    help: 'A structure that the stage may be.',
    where: 'in a structure of a stage',
    example: 'weight 3',
    settings: { weight: WEIGHT, let: APPEARANCE.let, when: APPEARANCE.when },
  },
  mechanism: {
    help: 'Says what the structure takes and gives as a stage of a mission, and what shows that it was done.',
    where: 'in a mechanism',
    example: 'takes BOULDER  from TOP  gives DIAMOND  event milled',
    settings: {
      takes: good('An earlier stage must give this.'),
      gives: good('A later stage can take this.'),
      owns: good('No other stage of the mission may own this too.'),
      holds: good('This lies loose in it, so it is kept out of reach of a stage that takes this.'),
      shuns: good('This could do its work another way, so it is kept out of reach as if it were taken.'),
      strews: good(
        'A variable that holds what may lie loose in it. It is NONE in a room where that could serve a stage.',
      ),
      on: elements('What ways may end on and lead over, besides plain ground.'),
      event: { takes: ['reference'], example: 'blasted:WALL', help: 'What happens in its box when it is done.' },
      from: sidesOf('TOP', 'Where what it takes comes in, through no wall. Without it, the player carries that.'),
      to: sidesOf('BOTTOM', 'Where what it gives can go out; on any side by default.'),
      enter: sidesOf('LEFT|TOP', 'Where a way may lead in; by default on any side but those of leave.'),
      leave: sidesOf(
        'RIGHT',
        'Makes it a passage: this side is reached only by doing it, and later stages lie beyond.',
      ),
      lock: elements('What stands in the way in, such as a door.'),
      weight: { ...WEIGHT, help: 'How often a stage picks it, unless the stage says; 1 by default.' },
    },
  },
} satisfies Partial<Record<ContextName, Context>>;
