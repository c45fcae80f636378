import { audioContext } from '../../../ui/device/sound';

/** A pentatonic scale, so that any run of steps makes a tune that climbs. */
const SCALE = [0, 2, 4, 7, 9];

interface Voice {
  /** In seconds from now, and in seconds. */
  after?: number;
  lasts: number;
  volume: number;
  /** How many of its seconds it takes to swell to that. By default it is struck. */
  swells?: number;
}

function play(
  context: AudioContext,
  source: AudioScheduledSourceNode,
  out: AudioNode,
  voice: Voice,
) {
  const start = context.currentTime + (voice.after ?? 0);
  const gain = new GainNode(context, { gain: 0 });
  gain.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(voice.volume, start + (voice.swells ?? 0.006))
    .exponentialRampToValueAtTime(0.001, start + voice.lasts);
  out.connect(gain).connect(context.destination);
  source.start(start);
  source.stop(start + voice.lasts);
}

/** A note that glides from one pitch to another, in hertz. */
function tone(type: OscillatorType, from: number, to: number, voice: Voice): void {
  const context = audioContext();
  if (!context) return;
  const start = context.currentTime + (voice.after ?? 0);
  const source = new OscillatorNode(context, { type });
  source.frequency
    .setValueAtTime(from, start)
    .exponentialRampToValueAtTime(to, start + voice.lasts);
  play(context, source, source, voice);
}

let whiteNoise: AudioBuffer | undefined;

/** Noise around one pitch. */
function hiss(frequency: number, voice: Voice): void {
  const context = audioContext();
  if (!context) return;
  if (!whiteNoise) {
    const { sampleRate } = context;
    whiteNoise = new AudioBuffer({ length: sampleRate, sampleRate });
    whiteNoise.copyToChannel(
      Float32Array.from({ length: sampleRate }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(context, { buffer: whiteNoise });
  const filter = new BiquadFilterNode(context, { type: 'bandpass', frequency, Q: 0.8 });
  play(context, source, source.connect(filter), voice);
}

/** Struck glass: a note, and an overtone that is no harmonic of it. */
function chime(pitch: number, voice: Voice): void {
  tone('sine', pitch, pitch, voice);
  const overtone = { ...voice, lasts: voice.lasts / 3, volume: voice.volume / 3 };
  tone('sine', pitch * 2.76, pitch * 2.76, overtone);
}

/** A phone's speaker gives little under 500 Hz, so every cue has a voice above that. */
function pitchOf(step: number): number {
  return 523 * 2 ** ((Math.floor(step / 5) % 2) + (SCALE[step % 5] ?? 0) / 12);
}

function thump(after: number, volume: number): void {
  tone('sine', 110, 50, { after, lasts: 0.16, volume });
  tone('triangle', 640, 380, { after, lasts: 0.14, volume: volume * 0.7 });
}

export const sounds = {
  step(step: number): void {
    chime(pitchOf(step), { lasts: 0.3, volume: 0.14 });
  },
  /** A heartbeat, a creak, and cracks that run. */
  strain(seconds: number): void {
    for (let after = 0; after < seconds - 0.2; after += 0.5) {
      thump(after, 0.3);
      thump(after + 0.17, 0.2);
    }
    tone('sawtooth', 38, 110, { lasts: seconds, swells: seconds * 0.9, volume: 0.13 });
    for (const after of [0.2, 0.41, 0.62].filter((time) => time < seconds))
      hiss(2600 + after * 3000, { after, lasts: 0.05, volume: 0.35 });
  },
  hold(step: number): void {
    for (const [index, ratio] of [1, 1.5, 2].entries())
      chime(pitchOf(step) * ratio, { after: index * 0.06, lasts: 0.8, volume: 0.11 });
  },
  shatter(): void {
    hiss(4200, { lasts: 0.55, volume: 0.4 });
    tone('sine', 150, 40, { lasts: 0.3, volume: 0.22 });
    for (let shard = 0; shard < 14; shard++) {
      const voice = { after: Math.random() ** 2 * 0.7, lasts: 0.18, volume: 0.04 };
      chime(2000 + Math.random() * 3500, voice);
    }
  },
  fall(): void {
    tone('triangle', 1150, 210, { after: 0.18, lasts: 1.5, volume: 0.13 });
  },
  coins(): void {
    for (let coin = 0; coin < 7; coin++) {
      const pitch = coin % 2 ? 1976 : 1480;
      tone('square', pitch, pitch, { after: 0.35 + coin * 0.07, lasts: 0.14, volume: 0.08 });
    }
  },
  fanfare(): void {
    for (const [index, pitch] of [523, 659, 784, 1047, 784, 1047].entries()) {
      const voice = { after: 0.3 + index * 0.11, lasts: index === 5 ? 1.1 : 0.25, volume: 0.11 };
      tone('triangle', pitch, pitch, voice);
      tone('triangle', pitch / 2, pitch / 2, voice);
    }
  },
};
