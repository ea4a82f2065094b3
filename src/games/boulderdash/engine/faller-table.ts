import { El } from '../element-ids.js';
import type { Settings } from '../settings.js';

/** What a falling thing does to whatever it hits. */
export const enum Impact {
  Stone,
  Gem,
  Nut,
  Nitro,
  Soft,
}

export interface Faller {
  readonly resting: El;
  readonly falling: El;
  readonly impact: Impact;
  /** It falls against gravity. */
  readonly flies: boolean;
  readonly startsAs: El;
  readonly landsAs: El;
  /** What a magic wall makes of it. */
  readonly product: El;
}

function faller(resting: El, falling: El, impact: Impact, product: El, changes: Partial<Faller> = {}): Faller {
  const { flies = false, startsAs = falling, landsAs = resting } = changes;
  return { resting, falling, impact, flies, startsAs, landsAs, product };
}

export function fallersOf(settings: Settings): Faller[] {
  return [
    faller(El.BOULDER, El.BOULDERf, Impact.Stone, settings.magicBoulderTo, {
      startsAs: settings.boulderFallsAs,
      landsAs: settings.boulderLandsAs,
    }),
    faller(El.DIAMOND, El.DIAMONDf, Impact.Gem, settings.magicDiamondTo, {
      startsAs: settings.diamondFallsAs,
      landsAs: settings.diamondLandsAs,
    }),
    faller(El.MEGABOULDER, El.MEGABOULDERf, Impact.Stone, settings.magicMegaBoulderTo),
    faller(El.FLYINGBOULDER, El.FLYINGBOULDERf, Impact.Stone, settings.magicFlyingBoulderTo, { flies: true }),
    faller(El.FLYINGDIAMOND, El.FLYINGDIAMONDf, Impact.Gem, settings.magicFlyingDiamondTo, { flies: true }),
    faller(El.NUT, El.NUTf, Impact.Nut, settings.magicNutTo),
    faller(El.NITRO, El.NITROf, Impact.Nitro, settings.magicNitroTo),
    faller(El.DIRTBALL, El.DIRTBALLf, Impact.Soft, El.NONE),
    faller(El.DIRTLOOSE, El.DIRTLOOSEf, Impact.Soft, El.NONE),
  ];
}
