// A small synthesiser. A sound is a list of notes, each {wave, from, to, delay, seconds, volume}: `wave` is an
// oscillator's type or "noise", and the pitch slides from `from` to `to` hertz.

const ATTACK_SECONDS = 0.008;

export function createSound() {
  let audio = null;
  let master = null;
  let hiss = null;
  let muted = false;

  // Browsers allow sound only after a key or a click, so nothing is set up before the first note.
  function wake() {
    audio = new AudioContext();
    master = new GainNode(audio, { gain: 0.5 });
    master.connect(new DynamicsCompressorNode(audio)).connect(audio.destination);
    hiss = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
    hiss.copyToChannel(Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1), 0);
  }

  function note({ wave, from, to = from, delay = 0, seconds, volume }, wait) {
    const start = audio.currentTime + wait + delay;
    const noisy = wave === "noise";
    const source = noisy
      ? new AudioBufferSourceNode(audio, { buffer: hiss, loop: true })
      : new OscillatorNode(audio, { type: wave });
    const pitched = noisy ? source.connect(new BiquadFilterNode(audio, { type: "bandpass" })) : source;
    pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(volume / 50, start + seconds);
    pitched.connect(envelope).connect(master);
    source.start(start);
    source.stop(start + seconds);
  }

  return {
    play(notes = [], wait = 0) {
      if (!muted && notes.length > 0) {
        if (!audio) {
          wake();
        }
        notes.forEach((each) => note(each, wait));
      }
    },

    /** Returns whether sound is now off. */
    toggleMute() {
      muted = !muted;
      master?.gain.setValueAtTime(muted ? 0 : 0.5, audio.currentTime);
      return muted;
    },
  };
}
