import { Random } from '../../../random/random.js';
import { PASSWORD_LENGTH } from './dat-layout.js';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** Those of the original game's levels, in order. The Lynx formats can have no others. */
const PASSWORDS = `
  BDHP JXMJ ECBQ YMCJ TQKB WNLP FXQO NHAG KCRE VUWS CNPE WVHI OCKS BTDY COZQ SKKK AJMG HMJL MRHR KGFP
  UGRW WZIN HUVE UNIZ PQGV YVYJ IGGZ UJDD QGOL BQZP RYMS PEFS BQSN NQFI VDTM NXIS VQNK BIFA ICXY YWFH
  GKWD LMFU UJDP TXHL OVPZ HDQJ LXPP JYSF PPXI QBDH IGGJ PPHT CGNX ZMGC SJES FCJE UBXU YBLT BLDM ZYVI
  RMOW TIGW GOHX IJPQ UPUN ZIKZ GGJA RTDI NLLY GCCG LAJM EKFT QCCR MKNH MJDV NMRH FHIC GRMO JINU EVUG
  SCWF LLIO OVPJ UVEO LEBX FLHH YJYS WZYV VCZO OLLM JPQG DTMI REKF EWCS BIFQ WVHY IOCS TKWD XUVU QJXR
  RPIR VDDU PTAC KWNL YNEG NXYB ECRE LIOC KZQR XBAO KRQJ NJLA PTAS JWNL EGRW HXMF FPZT OSCW PHTY FLXP
  BPYS SJUM YKZE TASX MYRT QRLD JMWZ FTLA HEAN XHIZ FIRD ZYFA TIGG XPPH LYWO LUZL HPPX LUJT VLHH SJUK
  MCJE UCRY OKOR GVXQ YBLI JHEN COZA RGSK DIGW GNLP
`
  .trim()
  .split(/\s+/);

/** Levels count from 1. Undefined beyond level 150. */
export function defaultPassword(number: number): string | undefined {
  return PASSWORDS[number - 1];
}

export function randomPassword(random: Random): string {
  return Array.from({ length: PASSWORD_LENGTH }, () => random.pick(LETTERS)).join('');
}

/** Hands out the passwords of one set. Tile World accepts a password only if exactly one level has it. */
export class Passwords {
  private readonly given = new Set<string>();

  /** @param wanted Those that the levels come with, so that a new one takes none from a later level. */
  constructor(private readonly wanted: ReadonlySet<string>) {}

  keep(password: string): string {
    this.given.add(password);
    return password;
  }

  /** The password itself if it is free, and else another, which depends only on it and the level's number. */
  take(password: string, number: number): string {
    const isFull = this.given.size + this.wanted.size >= LETTERS.length ** PASSWORD_LENGTH;
    if (password === '' || isFull || !this.given.has(password)) return this.keep(password);
    const random = new Random(`${password} ${number}`);
    let other = password;
    while (this.given.has(other) || this.wanted.has(other)) other = randomPassword(random);
    return this.keep(other);
  }
}
