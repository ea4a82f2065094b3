// The picture under a world's markers: mountains at dusk, and a path through woods and frozen ponds.
import { clamp, type Point, type Size } from '../../../grid/geometry.js';
import type { Picture } from '../../../pixels/picture.js';
import { artStrip, type Color, mix, paint, plot } from '../../../pixels/pixel-art.js';
import { Random } from '../../../random/random.js';
import { fillBox, stamp } from '../../../render/canvas.js';

/** In pixels, as are all lengths here. */
const SIZE: Size = { width: 320, height: 240 };
const HORIZON = 62;
const PEAKS = 7;
const PONDS = 3;
const POND_RADIUS = 17;
const TREE_TRIES = 520;
const STARS = 40;
/** What nothing may stand in, beside the path and around a marker. */
const [PATH_CLEARING, MARKER_CLEARING] = [8, 21];
const POINTS_PER_LEG = 48;

const SKY = { top: 0x1d2350, low: 0xe9a9b4, star: 0xfff6d8 };
const SNOW = { lit: 0xf6faff, shaded: 0xd5e3f6, path: 0xb4c6e4, print: 0x7088b8 };
const ROCK = { lit: 0x8793c4, shaded: 0x5a6499, capLit: 0xfff1f0, capShaded: 0xb9c3ea };
const ICE = { rim: 0x86b4dc, deep: 0xa5dcf2, glint: 0xe4f8ff };

const INKS = { w: 0xffffff, g: 0x2f7d6b, d: 0x1d5450, b: 0x6b4632, s: 0xbccde8, o: 0x5a6499, r: 0xa8503c, y: 0xffd75e };
const [PINE, SAPLING, CABIN] = artStrip(`
  ....w....  .......  ..........bb...
  ...wwd...  .......  ....oooooobb...
  ...ggd...  .......  ...owwwwwwwwo..
  ..wwwdd..  ...w...  ..owwwwwwwwwwo.
  ..gggdd..  ..wwd..  .owwwwwwwwwwwwo
  .wwggwwd.  ..ggd..  .oooooooooooooo
  .ggggddd.  .wwgwd.  ..rrrrrrrrrrr..
  wwwgwwddd  .gggdd.  ..ryyrrbbryyr..
  gggggdddd  wwggddd  ..ryyrrbbryyr..
  ....bsss.  ...bss.  ..rrrrrbbrrrrs.
  ...sssss.  ..sss..  ..sssssssssssss
`).map((art) => paint(art, INKS));

/** `places` are in percent. Each `seed` gives another land. */
export function landscape(places: readonly Point[], seed: number): Picture {
  const random = new Random(`landscape ${seed}`);
  const anywhere = (top: number, bottom: number): Point => ({
    x: random.below(SIZE.width),
    y: top + random.below(bottom - top),
  });
  const markers = places.map(({ x, y }) => ({ x: (x * SIZE.width) / 100, y: (y * SIZE.height) / 100 }));
  const path = curveThrough(markers);
  const ponds: Point[] = [];
  const isClear = (spot: Point, room: number): boolean =>
    path.every((it) => distance(it, spot) > PATH_CLEARING + room) &&
    markers.every((it) => distance({ x: it.x, y: it.y + PATH_CLEARING }, spot) > MARKER_CLEARING + room) &&
    ponds.every((it) => pondDepth(it, spot) < -0.5 - room / PATH_CLEARING);

  const spots = Array.from({ length: TREE_TRIES }, () => anywhere(HORIZON + 2, SIZE.height));
  for (const spot of spots) {
    if (ponds.length < PONDS && spot.y > HORIZON + POND_RADIUS && isClear(spot, POND_RADIUS / 2)) ponds.push(spot);
  }
  const peaks = Array.from({ length: PEAKS }, (_, index) => ({
    x: ((index + 0.5) * SIZE.width) / PEAKS + random.below(24) - 12,
    y: 12 + random.below(26),
  })).sort((a, b) => b.y - a.y);
  const picture = plot(SIZE, (x, y) => groundAt({ x, y }, ponds, seed) ?? mountainAt({ x, y }, peaks) ?? skyAt(y));

  for (const star of Array.from({ length: STARS }, () => anywhere(0, HORIZON / 2))) {
    if (mountainAt(star, peaks) === undefined) dab(picture, star, 1, SKY.star);
  }
  drawPath(picture, path);
  const woods = spots.filter((spot) => isClear(spot, 0) && drift(spot.x * 1.7, spot.y, seed + 1) > -0.4);
  const home = woods.find(({ x, y }) => x > CABIN.width && x < SIZE.width - CABIN.width && isClear({ x, y }, 4));
  for (const spot of woods.sort((a, b) => a.y - b.y)) {
    if (home && spot !== home && distance(spot, home) < CABIN.width) continue;
    const thing = spot === home ? CABIN : spot.x % 3 === 0 ? SAPLING : PINE;
    stamp(picture, thing, { x: spot.x - (thing.width >> 1), y: spot.y - (thing.height >> 1) - 2 });
  }
  return picture;
}

function skyAt(y: number): Color {
  const BAND = 5;
  return mix(SKY.top, SKY.low, clamp((Math.floor(y / BAND) * BAND) / (HORIZON - BAND), 0, 1) ** 1.5);
}

/** The peaks come nearest first. */
function mountainAt({ x, y }: Point, peaks: readonly Point[]): Color | undefined {
  const peak = peaks.find((it) => y - it.y >= Math.abs(x - it.x) * 0.85 + Math.sin(x * 0.6) * 0.8);
  if (!peak) return undefined;
  const isLit = x < peak.x + (y - peak.y) * 0.2 + 2 * Math.sin(y * 0.5);
  const isCapped = y - peak.y < 15 + 3 * Math.sin(x * 0.7) + 2 * Math.sin(x * 0.23);
  if (isCapped) return isLit ? ROCK.capLit : ROCK.capShaded;
  return isLit ? ROCK.lit : ROCK.shaded;
}

function groundAt(spot: Point, ponds: readonly Point[], seed: number): Color | undefined {
  const { x, y } = spot;
  if (y < HORIZON + 3 * Math.sin(x / 23 + seed) + 2 * Math.sin(x / 9)) return undefined;
  const depth = Math.max(...ponds.map((pond) => pondDepth(pond, spot)));
  if (depth > 0.15) return (x + y) % 11 < 2 && depth > 0.4 ? ICE.glint : ICE.deep;
  if (depth > 0) return ICE.rim;
  return mix(SNOW.lit, SNOW.shaded, clamp(Math.round(drift(x, y, seed) + 0.6) / 3, 0, 1));
}

/** Gentle waves, from -2 to 2. */
function drift(x: number, y: number, seed: number): number {
  return Math.sin(y / 9 + 1.6 * Math.sin(x / 31 + seed)) + Math.sin(x / 43 + y / 17 + 2 * seed);
}

/** 1 in the middle, 0 at the shore, and less beyond it. */
function pondDepth(pond: Point, { x, y }: Point): number {
  return 1 - Math.hypot(x - pond.x, (y - pond.y) * 2.2 + 2 * Math.sin(x / 5)) / POND_RADIUS;
}

/** A Catmull-Rom spline. */
function curveThrough(points: readonly Point[]): Point[] {
  return points.slice(1).flatMap((to, index) => {
    const from = points[index];
    const [before, after] = [points[index - 1] ?? from, points[index + 2] ?? to];
    return Array.from({ length: POINTS_PER_LEG }, (_, step) => {
      const t = step / POINTS_PER_LEG;
      const along = (a: number, b: number, c: number, d: number): number =>
        b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
      return { x: along(before.x, from.x, to.x, after.x), y: along(before.y, from.y, to.y, after.y) };
    });
  });
}

function drawPath(picture: Picture, path: readonly Point[]): void {
  const STRIDE = 5;
  for (const point of path) dab(picture, point, 6, SNOW.path);
  let last: Point | undefined;
  for (const point of path) {
    if (last && distance(last, point) < STRIDE) continue;
    dab(picture, point, 2, SNOW.print);
    last = point;
  }
}

function dab(picture: Picture, { x, y }: Point, side: number, color: Color): void {
  fillBox(picture, { x: Math.round(x - side / 2), y: Math.round(y - side / 2), width: side, height: side }, color);
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
