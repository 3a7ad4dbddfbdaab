import { sound } from "../app/preferences.svelte";
import type { Sound } from "../animation/scene";

/** Every sound is made here, from tones: there is nothing to download. */
let audio: AudioContext | undefined;

const PENTATONIC = [0, 2, 4, 7, 9];

/** Browsers allow sound only from a touch or a key onwards. */
export function allowSound(): void {
  audio ??= new AudioContext();
  void audio.resume().catch(() => {});
}

/** `step` raises the pitch: the count of three, or how many cards the turn has placed. */
export function playSound(sound: Sound | "chime" | "fanfare", step = 0): void {
  switch (sound) {
    case "count":
      return tone("triangle", [420 + 90 * step, 260], 0.12, 0.5);
    case "flip":
      return tone("triangle", [200, 900], 0.09, 0.25);
    case "draft":
      return tone("sine", [620, 480], 0.06, 0.2);
    case "place":
      return tone("triangle", [note(step)], 0.22, 0.3);
    case "take":
      return moo(0, 150);
    case "stampede":
      for (let hoof = 0; hoof < 14; hoof++) tone("sine", [130 - (hoof % 3) * 18, 45], 0.09, 0.7, hoof * 0.085);
      return [150, 118, 180].forEach((hertz, index) => moo(index * 0.28, hertz));
    case "chime":
      return [8, 10].forEach((pitch, index) => tone("sine", [note(pitch)], 0.5, 0.25, index * 0.13));
    case "fanfare":
      return [3, 5, 7, 8, 10].forEach((pitch, index) => tone("triangle", [note(pitch)], 0.5, 0.25, index * 0.12));
  }
}

const note = (step: number): number => 262 * 2 ** (Math.floor(step / 5) + (PENTATONIC[step % 5] ?? 0) / 12);

const moo = (delay: number, hertz: number): void =>
  tone("sawtooth", [hertz * 0.8, hertz, hertz * 0.95, hertz * 0.6], 0.8, 0.5, delay, 620);

function tone(type: OscillatorType, hertz: number[], seconds: number, volume: number, delay = 0, cutoff = 4000): void {
  if (!sound.on || audio?.state !== "running") return;
  const start = audio.currentTime + delay;
  const voice = new OscillatorNode(audio, { type, frequency: hertz[0] });
  const loudness = new GainNode(audio, { gain: 0 });
  if (hertz.length > 1) voice.frequency.setValueCurveAtTime(hertz, start, seconds);
  loudness.gain.setValueCurveAtTime(
    [0, 1, 0.8, 0.6, 0.45, 0.3, 0.18, 0.08, 0].map((share) => share * volume),
    start,
    seconds,
  );
  voice
    .connect(new BiquadFilterNode(audio, { frequency: cutoff }))
    .connect(loudness)
    .connect(audio.destination);
  voice.start(start);
  voice.stop(start + seconds);
}
