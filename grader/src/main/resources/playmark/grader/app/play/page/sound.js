// A small synthesiser. A sound is a list of notes, each {wave, from, to, delay, seconds, volume}: `wave` is an
// oscillator's type or "noise", and the pitch slides from `from` to `to` hertz. An art script has:
//
//   sounds[id]      played when a frame names it;
//   jingles[name]   optional: played at the `start`, and at an ending (`won`, `lost`, or another outcome);
//   music[id]       optional: {seconds, notes}, which loops every `seconds` while `frame.music` names it. When it is
//                   named again it goes on from where it was.

const ATTACK_SECONDS = 0.008;
const LOUDNESS = 0.5;
const LOOK_AHEAD_SECONDS = 1.5;
const SCHEDULE_MILLIS = 250;

/** Browsers allow sound only after a key or a click, so none of these is made before its first note. */
function createVoice(muted) {
  const audio = new AudioContext();
  const master = new GainNode(audio, { gain: muted ? 0 : LOUDNESS });
  master.connect(new DynamicsCompressorNode(audio)).connect(audio.destination);
  const hiss = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
  hiss.copyToChannel(Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1), 0);

  function note({ wave, from, to = from, delay = 0, seconds, volume }, origin) {
    const start = origin + delay;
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

  return { audio, note, mute: (off) => master.gain.setValueAtTime(off ? 0 : LOUDNESS, audio.currentTime) };
}

/** A track has a voice, and so a clock, of its own: stopping that clock keeps its place, even within a note. */
function createLoop({ seconds, notes }, voice) {
  let scheduled = 0;
  let timer = null;

  function schedule() {
    const from = Math.max(scheduled, voice.audio.currentTime);
    scheduled = voice.audio.currentTime + LOOK_AHEAD_SECONDS;
    for (let lap = Math.floor(from / seconds) * seconds; lap < scheduled; lap += seconds) {
      const due = ({ delay = 0 }) => lap + delay >= from && lap + delay < scheduled;
      notes.filter(due).forEach((note) => voice.note(note, lap));
    }
  }

  return {
    voice,
    play() {
      voice.audio.resume();
      schedule();
      timer = setInterval(schedule, SCHEDULE_MILLIS);
    },
    pause() {
      clearInterval(timer);
      voice.audio.suspend();
    },
  };
}

export function createSound() {
  const loops = new Map();
  let effects = null;
  let looping;
  let muted = false;

  return {
    play(notes = [], wait = 0) {
      if (!muted && notes.length > 0) {
        effects ??= createVoice(muted);
        notes.forEach((each) => effects.note(each, effects.audio.currentTime + wait));
      }
    },

    /** Makes this the track that is heard. With none, the music pauses. */
    loop(track) {
      if (track !== looping) {
        loops.get(looping)?.pause();
        looping = track;
        if (track && !loops.has(track)) {
          loops.set(track, createLoop(track, createVoice(muted)));
        }
        loops.get(track)?.play();
      }
    },

    /** Returns whether sound is now off. */
    toggleMute() {
      muted = !muted;
      effects?.mute(muted);
      loops.forEach(({ voice }) => voice.mute(muted));
      return muted;
    },
  };
}
