// Sound and speech on the teacher's computer. An element with data-sound plays once, when it appears.

// Each note is its pitch in Hz, its start and its length in seconds.
const run = (pitches, step, length) => pitches.map((pitch, place) => [pitch, place * step, length]);
const TUNES = {
  tick: ["square", [[880, 0, 0.06]]],
  bell: ["sine", [[988, 0, 1.4], [1976, 0, 0.9], [2637, 0, 0.5]]],
  die: ["square", run([190, 150, 220, 140, 170], 0.09, 0.04)],
  right: ["triangle", run([659, 784, 1047], 0.08, 0.25)],
  win: ["triangle", [...run([523, 659, 784, 1047, 784], 0.15, 0.2), [1047, 0.8, 1], [1319, 0.8, 1]]],
};
const LAST_SECONDS = 5;
// A Mac lists its joke voices among the others, and often first. It may translate their names, so its plain English
// voices are looked for by name too.
const NOVELTY_VOICE = new RegExp(
  "^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|" +
    "Jester|Junior|Kathy|Organ|Pipe Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|" +
    "Wobble|Zarvox)( ?[(（]|$)",
);
const PLAIN_VOICE = /^(Alex|Daniel|Karen|Moira|Rishi|Samantha|Tessa)( ?[(（]|$)/;
const NO_VOICE =
  "This computer has no voice for these words, so they are not spoken. To add one, open the computer's settings, " +
  "then Speech or Spoken Content, download the language, and start the browser again.";

export class Sound {
  #root;
  #tell;
  #audio = null;
  #heard = null;
  #left = null;

  constructor(root, tell) {
    this.#root = root;
    this.#tell = tell;
    globalThis.speechSynthesis?.getVoices(); // They load on the first asking.
    root.addEventListener("click", ({ target }) => this.#say(target.closest("[data-say]"), true));
  }

  close() {
    this.#audio?.close();
  }

  key(event) {
    if (event.key === "Enter" || event.key === " ") this.#say(event.target.closest?.("[data-say]"), true);
  }

  // After each change of the page. What was there when it was loaded makes no sound.
  follow() {
    const sounding = [...this.#root.querySelectorAll("[data-sound], [data-at-once]")];
    for (const element of this.#heard ? sounding.filter((one) => !this.#heard.has(one.id)) : []) {
      if (element.dataset.say) this.#say(element);
      else this.#play(element.dataset.sound, parseFloat(getComputedStyle(element).getPropertyValue("--after")) || 0);
    }
    // Said before the game, where the notice covers no drawing.
    const start = this.#root.querySelector("[data-needs-voice]");
    if (start && !this.#muted) this.#voice(start.lang);
    this.#heard = new Set(sounding.map((element) => element.id));
  }

  count(timer) {
    const left = timer?.total > LAST_SECONDS ? timer.left : null;
    if (this.#left === 1 && left !== 1) this.#play("bell");
    else if (left > 0 && left <= LAST_SECONDS && left < this.#left) this.#play("tick");
    this.#left = left;
  }

  get #muted() {
    return !this.#root.querySelector("#dg-mute:not([data-muted])");
  }

  #play(name, after = 0) {
    if (this.#muted || !globalThis.AudioContext) return;
    const audio = (this.#audio ??= new AudioContext());
    if (audio.state === "suspended") audio.resume();
    const [type, notes] = TUNES[name];
    for (const [frequency, start, length] of notes) {
      const at = audio.currentTime + after + start;
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setValueAtTime(type === "square" ? 0.07 : 0.2, at).exponentialRampToValueAtTime(0.001, at + length);
      const note = new OscillatorNode(audio, { type, frequency });
      note.connect(volume).connect(audio.destination);
      note.start(at);
      note.stop(at + length);
    }
  }

  #say(element, asked = false) {
    const voice = element && (asked || !this.#muted) && this.#voice(element.lang, asked);
    if (!voice) return;
    speechSynthesis.cancel();
    const word = new SpeechSynthesisUtterance(element.dataset.say);
    speechSynthesis.speak(Object.assign(word, { voice, lang: voice.lang, rate: 0.85 }));
  }

  // Only a local voice: any other would send the word over the internet. That there is none is told once.
  #voice(lang, asked = false) {
    const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
      (one) => one.localService && one.lang.split(/[-_]/)[0] === lang.split("-")[0] && !NOVELTY_VOICE.test(one.name),
    );
    const voice = voices.find((one) => PLAIN_VOICE.test(one.name)) ?? voices[0];
    if (!voice && (asked || !localStorage.getItem(`dg-no-voice-${lang}`))) {
      localStorage.setItem(`dg-no-voice-${lang}`, "told");
      this.#tell(NO_VOICE);
    }
    return voice;
  }
}
