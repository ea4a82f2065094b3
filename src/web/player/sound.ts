// Every sound is a few notes of a plain wave or of filtered noise.
import type { Cue } from '../../games/playing.js';

type Effect = Cue | 'won' | 'lost' | 'life';

interface Voice {
  readonly wave: 'sine' | 'square' | 'triangle' | 'sawtooth' | 'noise';
  /** In hertz, one after the other. For noise, the edge of its filter. */
  readonly notes: readonly number[];
  /** The length of each note. */
  readonly seconds: number;
  readonly volume: number;
  /** Each note slides to this multiple of its pitch. */
  readonly slide?: number;
  /** The pitch strays by up to this share, so that repeats do not drone. */
  readonly stray?: number;
}

const VOICES: Readonly<Record<Effect, Voice>> = {
  start: { wave: 'triangle', notes: [196, 294, 392], seconds: 0.07, volume: 0.5 },
  step: { wave: 'noise', notes: [500], seconds: 0.04, volume: 0.3, stray: 0.2 },
  dig: { wave: 'noise', notes: [2400], seconds: 0.08, volume: 0.35, slide: 0.4, stray: 0.25 },
  push: { wave: 'sawtooth', notes: [70], seconds: 0.14, volume: 0.3, slide: 0.8 },
  thud: { wave: 'triangle', notes: [130], seconds: 0.16, volume: 0.8, slide: 0.35, stray: 0.15 },
  chime: { wave: 'sine', notes: [2100], seconds: 0.18, volume: 0.2, stray: 0.3 },
  collect: { wave: 'triangle', notes: [1047, 1568], seconds: 0.07, volume: 0.45 },
  pickup: { wave: 'square', notes: [440, 587, 880], seconds: 0.05, volume: 0.2 },
  open: { wave: 'square', notes: [392, 523, 784, 1047], seconds: 0.09, volume: 0.25 },
  blast: { wave: 'noise', notes: [1800], seconds: 0.6, volume: 1, slide: 0.05 },
  hurry: { wave: 'square', notes: [932], seconds: 0.08, volume: 0.2 },
  won: { wave: 'triangle', notes: [523, 659, 784, 659, 880, 1047], seconds: 0.11, volume: 0.6 },
  lost: { wave: 'triangle', notes: [311, 277, 233, 156], seconds: 0.18, volume: 0.6, slide: 0.95 },
  life: { wave: 'sine', notes: [784, 1175, 1568, 1175, 1568], seconds: 0.08, volume: 0.5 },
};

const MASTER_VOLUME = 0.35;
/** An exponential fade cannot reach zero. */
const SILENCE = 0.001;

export class Sound {
  private context: AudioContext | undefined;
  private noise: AudioBuffer | undefined;

  constructor(private readonly isOn: () => boolean) {}

  /** Browsers let sound start only once the person has pressed something. */
  wake(): void {
    if (!this.isOn() || typeof AudioContext === 'undefined') return;
    if (navigator.userActivation?.hasBeenActive === false) return;
    this.context ??= new AudioContext();
    // If it is refused, the next press tries again.
    if (this.context.state === 'suspended') this.context.resume().catch(() => {});
  }

  play(effects: readonly Effect[]): void {
    const { context } = this;
    if (!this.isOn() || context?.state !== 'running') return;
    for (const voice of effects.map((effect) => VOICES[effect])) {
      const detune = 1 + (voice.stray ?? 0) * (2 * Math.random() - 1);
      for (const [index, hertz] of voice.notes.entries()) {
        this.note(context, voice, hertz * detune, context.currentTime + index * voice.seconds);
      }
    }
  }

  close(): void {
    void this.context?.close();
    this.context = undefined;
  }

  private note(context: AudioContext, { wave, seconds, volume, slide = 1 }: Voice, hertz: number, start: number): void {
    const end = start + seconds;
    const tuned = wave === 'noise' ? new BiquadFilterNode(context) : new OscillatorNode(context, { type: wave });
    tuned.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(hertz * slide, end);
    const envelope = new GainNode(context);
    envelope.gain.setValueAtTime(volume * MASTER_VOLUME, start).exponentialRampToValueAtTime(SILENCE, end + seconds);
    tuned.connect(envelope).connect(context.destination);
    const source = tuned instanceof OscillatorNode ? tuned : this.hiss(context, tuned);
    source.start(start);
    source.stop(end + seconds);
  }

  private hiss(context: AudioContext, filter: AudioNode): AudioBufferSourceNode {
    if (!this.noise) {
      this.noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
      this.noise.copyToChannel(
        Float32Array.from({ length: context.sampleRate }, () => 2 * Math.random() - 1),
        0,
      );
    }
    const source = new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
    source.connect(filter);
    return source;
  }
}
