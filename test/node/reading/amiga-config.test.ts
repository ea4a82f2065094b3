import { describe, expect, it } from 'vitest';
import { formatDiagnostic } from '../../../src/diagnostics/diagnostics.js';
import { readPlayConfig } from '../../../src/node/reading/amiga-config.js';

const read = (text: string | Uint8Array) => readPlayConfig(Buffer.from(text), 'BDASH.config');

function complaint(text: string) {
  try {
    read(text);
  } catch (error) {
    return (error as Error).message;
  }
  throw new Error('it was read');
}

describe('BDASH.config', () => {
  it.each([
    ['', {}],
    ['SPEED BLITZ', { speed: 'blitz' }],
    ['speed VeryFast', { speed: 'very fast' }],
    ['NUMPLAYERS 2', { players: 2 }],
    ['NUMPLAYERS=1 ; alone', { players: 1 }],
    ['CHEAT TRUE SOUND FALSE', { cheats: true, sound: false }],
    ['CHEAT FALSE', { cheats: false }],
    ['AUTOSAVESCORES FALSE', { autosaveScores: false }],
    ['SMOOTHSCROLL FALSE', { view: 'jump' }],
    ['BIGVIEW FALSE', { view: 'smooth' }],
    ['BIGVIEW TRUE\nSMOOTHSCROLL FALSE', { view: 'whole' }],
    ['JOYSTICKWARN TRUE\nSOUNDWARN FALSE\nTASKPRI 127\nSCOREPRI -128\nEXTRALIFEPRI -2\nGAMESPATH "Work:My #1; x"', {}],
  ])('reads %j', (text, preferences) => {
    expect(read(text)).toStrictEqual({ preferences, warnings: [] });
  });

  it.each([
    ['UTF-8 with a mark', Buffer.from('\uFEFFSPEED\tSLOW \r\n\r\nGAMESPATH "é"\r\n')],
    ['UTF-16', Buffer.from('\uFEFFSPEED SLOW\r\n', 'utf16le')],
    ['Latin-1, with an end mark', Buffer.from('GAMESPATH "é"\rSPEED\xA0SLOW\r\x1A', 'latin1')],
  ])('reads %s', (_, bytes) => {
    expect(read(bytes).preferences).toEqual({ speed: 'slow' });
  });

  it.each([
    ['\n  SPEDE FAST', '2:3: error: unknown keyword "SPEDE"', 'did you mean SPEED?'],
    [
      'SPEED blitzz',
      '1:7: error: SPEED takes BLITZ, VERYFAST, FAST, NORMAL, SLOW or YAWN, not "blitzz"',
      'did you mean BLITZ?',
    ],
    ['CHEAT ture', '1:7: error: CHEAT takes TRUE or FALSE, not "ture"', 'did you mean TRUE?'],
    ['NUMPLAYERS 3', '1:12: error: NUMPLAYERS takes 1 or 2, not "3"', undefined],
    ['TASKPRI 128', '1:9: error: TASKPRI takes a whole number from -128 to 127, not "128"', undefined],
    ['sound\nCHEAT TRUE', '1:1: error: SOUND has no value', 'follow it with TRUE or FALSE'],
    ['GAMESPATH "Work:', '1:11: error: this string is not closed', 'end it with " on the same line'],
  ])('refuses %j', (text, message, hint) => {
    const [first, , , ...rest] = complaint(text).split('\n');
    expect([first, ...rest]).toEqual([`BDASH.config:${message}`, ...(hint ? [`  hint: ${hint}`] : [])]);
  });

  it('reports each bad line, up to a limit', () => {
    expect(complaint('nonsense here\n'.repeat(500)).match(/error:/g)).toHaveLength(101);
  });

  it('takes the later of two values, and says so', () => {
    const { preferences, warnings } = read('SOUND TRUE\nsound FALSE');
    expect(preferences).toEqual({ sound: false });
    expect(
      warnings
        .map(formatDiagnostic)
        .join()
        .match(/^BDASH.*/gm),
    ).toEqual([
      'BDASH.config:2:1: warning: SOUND is given again, and this value counts',
      'BDASH.config:1:1: note: it was given here',
    ]);
  });
});
