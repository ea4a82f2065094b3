import { artStrip, colorAt, layer, mix, paint, plot, turn } from '../../../pixels/pixel-art.js';
import { HUES, INKS, shades, TILE, WHITE } from '../../../pixels/sprite-kit.js';
import { El } from '../element-ids.js';
import { GLUE } from './emblems.js';
import { badged, type Family, fixed, moving, type Sprite } from './sprite.js';

const [BOULDER, DIAMOND, NUT, NITRO, BANDS, CAGE] = artStrip(`
  .....4555443.... ................ .......nn....... ......NNNN...... .......wG....... wwwwwwwwwwwwwwwG
  ...455555444332. ....55555544.... .......Nn....... ......nnnn...... .......wG....... Gggggggggggggggg
  ..4555544444332. ...5WW4554343... ....NNNNNnnn.... .....wWwwwwG.... .......wG....... wg...wg..wg...wg
  .455544444333222 ..5WW455553433.. ..NNnNNnNNnnnn.. ......w..G...... .......wG....... wg...wg..wg...wg
  .455444443332322 .55W45555443332. .NNNNnNNnNNnnnn. ......w..G...... .......wG....... wg...wg..wg...wg
  4544442443323321 5555455554433322 .nnnnnnnnnnnnnn. ....ww....GG.... .......wG....... wg...wg..wg...wg
  4444423333233221 WWWWW55555544443 ..334443333221.. ...w.W......G... .......wG....... wg...wg..wg...wg
  4444333333333221 4443355544332222 ..345544333221.. ..w4W44444443G.. wwwwwwwWwwwwwwGG wg...wg..wg...wg
  3443333333332221 .44335554433222. ..345444333221.. .w44W333333332G. GGGGGGGwgGGGGGgg wg...wg..wg...wg
  3333333423332211 ..443355433222.. ..344443333221.. .w43333YY33322G. .......wG....... wg...wg..wg...wg
  2333333213222211 ...4335543322... ..234433332221.. .w43333YY33322G. .......wG....... wg...wg..wg...wg
  2233233332222211 ....43354322.... ...2333333221... .w33333YY33222G. .......wG....... wg...wg..wg...wg
  .22222222221211. .....435432..... ....23333221.... .w333333333222G. .......wG....... wg...wg..wg...wg
  .12222222211111. ......4432...... .....222221..... ..w3222YY2221G.. .......wG....... wg...wg..wg...wg
  ..111221111111.. .......43....... .......21....... ...G22222211G... .......Gg....... wwwwwwwwwwwwwwwG
  ....11111111.... ................ ................ ....GGGGGGGG.... .......Gg....... Gggggggggggggggg`);

const [WINGS, SLEEPING_EYES, ANGRY_EYES] = artStrip(`
  WW............WW .......... KK......KK
  WWWW........WWWW .......... KRKK..KKRK
  wWWWW......WWWWw K..K..K..K KRYRKKRYRK
  .wwWW......WWww. .KK....KK. .KRRK.RRK.
  ...ww......ww... .......... ..KK..KK..`);

const boulder: Sprite = (theme) => paint(BOULDER, theme.boulder);
const dirtBall: Sprite = (theme) => paint(BOULDER, shades(theme.dirt[4], 0.7));
const megaBoulder: Sprite = (theme) => layer(paint(BOULDER, shades(theme.boulder[2])), paint(BANDS, INKS));
const nut = fixed(NUT, HUES.wood);
const nitro = fixed(NITRO, HUES.red);

/** A band of light crosses the diamond, starting outside it. */
const diamond: Sprite = (_, phase) => {
  const gem = paint(DIAMOND, HUES.diamond);
  return plot(TILE, (x, y) => {
    const color = colorAt(gem, x, y);
    return color !== undefined && Math.floor((x + y) / 4) === phase ? mix(color, WHITE, 0.6) : color;
  });
};

const flyingBoulder = badged(boulder, WINGS);
const flyingDiamond = badged((theme, phase) => turn(diamond(theme, phase), 2), WINGS);

export const FALLERS: Family = [
  [El.BOULDER, boulder],
  [El.BOULDERf, moving(boulder)],
  [El.GLUEDBOULDER, badged(boulder, GLUE, HUES.gold)],
  [El.FLYINGBOULDER, flyingBoulder],
  [El.FLYINGBOULDERf, moving(flyingBoulder, 'up')],
  [El.MEGABOULDER, megaBoulder],
  [El.MEGABOULDERf, moving(megaBoulder)],
  [El.WAITINGBOULDER, (theme, phase) => layer(boulder(theme, phase), paint(SLEEPING_EYES, INKS))],
  [El.CHASINGBOULDER, (theme, phase) => layer(boulder(theme, phase), paint(ANGRY_EYES, INKS))],
  [El.DIRTBALL, dirtBall],
  [El.DIRTBALLf, moving(dirtBall)],

  [El.DIAMOND, diamond],
  [El.DIAMONDf, moving(diamond)],
  [El.GLUEDDIAMOND, badged(diamond, GLUE, HUES.gold)],
  [El.FLYINGDIAMOND, flyingDiamond],
  [El.FLYINGDIAMONDf, moving(flyingDiamond, 'up')],
  [El.TRAPPEDDIAMOND, (theme, phase) => layer(diamond(theme, phase), paint(CAGE, INKS))],

  [El.NUT, nut],
  [El.NUTf, moving(nut)],
  [El.NITRO, nitro],
  [El.NITROf, moving(nitro)],
  [El.NITROtriggered, fixed(NITRO, HUES.orange)],
];
