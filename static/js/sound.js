import { isOn } from "./settings.js";

// Each sound's seconds a note, then its notes in hertz.
const SOUNDS = {
  card: [0.04, 190],
  chip: [0.03, 2100, 2600],
  win: [0.13, 523, 784],
  blackjack: [0.11, 523, 659, 784, 1047],
  push: [0.15, 392],
  lose: [0.16, 262, 196],
};
let audio;

export function play(name) {
  if (!isOn("sound")) return;
  audio ??= new AudioContext();
  audio.resume();
  const [length, ...notes] = SOUNDS[name];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * length;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0.08 });
    volume.gain.setTargetAtTime(0, start, length / 2);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 4 * length);
  }
}
