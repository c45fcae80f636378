import { preferences } from '../../state/preferences';

/** Each tune is notes in hertz, played one after another. */
const TUNES = {
  tick: [660],
  go: [990],
  move: [520, 660],
  refused: [196, 165],
  turn: [587, 880],
  solved: [523, 659, 784, 1047],
  over: [392, 523],
};
const NOTE_SECONDS = 0.09;

let shared: AudioContext | undefined;

/** Nothing while sound is switched off. */
export function audioContext(): AudioContext | undefined {
  if (!preferences.value.sound) return undefined;
  shared ??= new AudioContext();
  void shared.resume();
  return shared;
}

/** Takes a shared tune's name, or a mode's own notes. */
export function playSound(tune: keyof typeof TUNES | number[]): void {
  const context = audioContext();
  if (!context) return;
  for (const [index, frequency] of (Array.isArray(tune) ? tune : TUNES[tune]).entries()) {
    const start = context.currentTime + index * NOTE_SECONDS;
    const end = start + NOTE_SECONDS * 3;
    const tone = new OscillatorNode(context, { type: 'triangle', frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  }
}
