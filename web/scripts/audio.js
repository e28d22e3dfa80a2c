// Plays the buffers that Python synthesises. Web Audio has its own thread, so a slow frame is not heard.

const GLIDE = 0.02; // seconds: an instant change of volume would click
const buffers = [];
const voices = new Map();
const idle = []; // the channels of sounds that have ended: making one takes longer than using it
let speaker, master, lastVoice = 0;

function openSpeaker() {
  speaker = new AudioContext();
  master = new GainNode(speaker);
  master.connect(new DynamicsCompressorNode(speaker, { threshold: -6, knee: 6, ratio: 12 })).connect(speaker.destination);
}

function openChannel() {
  const volume = new GainNode(speaker), side = new StereoPannerNode(speaker);
  volume.connect(side).connect(master);
  return { volume, side };
}

// Browsers only allow sound after a gesture, and may interrupt it again later.
const wakeSpeaker = () => speaker && speaker.state !== "running" && speaker.resume();
for (const type of ["keydown", "pointerup", "focus"]) addEventListener(type, wakeSpeaker);

const audio = {
  load(address, length, sampleRate) {
    const buffer = new AudioBuffer({ length, sampleRate });
    buffer.copyToChannel(new Float32Array(memory(), address, length), 0);
    return buffers.push(buffer) - 1;
  },

  start(buffer, loop, gain, rate, pan) {
    if (!speaker) openSpeaker();
    if (!loop && speaker.state !== "running") return 0; // they would all sound at once, later
    const source = new AudioBufferSourceNode(speaker, { buffer: buffers[buffer], loop, playbackRate: rate });
    const { volume, side } = (!loop && idle.pop()) || openChannel();
    volume.gain.value = loop ? 0 : gain;
    side.pan.value = pan;
    source.connect(volume);
    source.onended = () => (loop ? side.disconnect() : idle.push({ volume, side }));
    source.start();
    if (!loop) return 0;
    voices.set(++lastVoice, { source, volume, side });
    audio.adjust(lastVoice, gain, rate, pan);
    return lastVoice;
  },

  adjust(voice, gain, rate, pan) {
    const { source, volume, side } = voices.get(voice);
    const now = speaker.currentTime;
    for (const [knob, value] of [[volume.gain, gain], [source.playbackRate, rate], [side.pan, pan]]) {
      if (knob.wanted === value) continue;
      if (speaker.state !== "running") knob.cancelScheduledValues(0);
      knob.setTargetAtTime((knob.wanted = value), now, GLIDE);
    }
  },

  stop(voice) {
    const { source, volume } = voices.get(voice);
    volume.gain.setTargetAtTime(0, speaker.currentTime, GLIDE);
    source.stop(speaker.currentTime + 8 * GLIDE);
    voices.delete(voice);
  },

  hush(silent) {
    master?.gain.setTargetAtTime(silent ? 0 : 1, speaker.currentTime, GLIDE);
  },
};
