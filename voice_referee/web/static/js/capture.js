// The phone's microphone. Its sound leaves the phone only while `isWanted()`.

// The referee needs the voice as it is, and its true level.
const UNTREATED = {
  echoCancellation: false,
  noiseSuppression: false,
  autoGainControl: false,
  channelCount: 1,
};
const MOST_QUEUED = 12; // Half a second. By then the laptop has used its own microphone.
const PATIENCE_MS = 1500;
const FLOOR_DB = -60;
const TOP_DB = -10;

let streams = 0;

export class Capture {
  /** Must be made in answer to a tap, or iOS keeps the audio clock stopped. */
  #context = new AudioContext();
  #stream = ++streams;
  #queue = [];
  #isSending = false;
  #track;
  #wakeLock;
  #page;

  /** `page` has `isWanted()`, `post(path, patience, body)`, `onLevel(level)` and `onEnd()`. */
  constructor(page) {
    this.#page = page;
  }

  async open() {
    const context = this.#context;
    const media = await navigator.mediaDevices.getUserMedia({ audio: UNTREATED });
    [this.#track] = media.getAudioTracks();
    this.#track.onended = this.#page.onEnd;
    this.follow();
    await context.audioWorklet.addModule("/static/js/capture.worklet.js");
    const cutter = new AudioWorkletNode(context, "capture", {
      channelCount: 1,
      channelCountMode: "explicit",
    });
    cutter.port.onmessage = ({ data }) => this.#take(data);
    // It plays nothing, but some browsers run only what leads to the speaker.
    context.createMediaStreamSource(media).connect(cutter).connect(context.destination);
    context.onstatechange = () => (this.#stream = ++streams);
  }

  follow() {
    if (this.#track) this.#track.enabled = this.#page.isWanted();
  }

  /** A hidden page loses its audio clock and its wake lock. Resolves to whether the screen stays on. */
  async wake() {
    this.#context.resume().catch(() => {});
    if (this.#wakeLock?.released !== false)
      this.#wakeLock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    return Boolean(this.#wakeLock);
  }

  close() {
    this.#queue = [];
    this.#track?.stop();
    this.#wakeLock?.release();
    this.#context.close();
  }

  #take(packet) {
    const isHeard = this.#page.isWanted() && this.#track.readyState === "live" && !this.#track.muted;
    this.#queue = isHeard ? [...this.#queue, packet].slice(-MOST_QUEUED) : [];
    this.#page.onLevel(isHeard ? levelOf(packet.samples) : 0);
    if (!this.#isSending) this.#send();
  }

  /** One request at a time, with all that is waiting. So packets arrive in order, and never pile up. */
  async #send() {
    this.#isSending = true;
    while (this.#queue.length && this.#page.isWanted()) {
      const packets = this.#queue.splice(0);
      const stamp = { stream: this.#stream, rate: this.#context.sampleRate, first: packets[0].first };
      const body = new Int16Array(packets.flatMap(({ samples }) => [...samples]));
      await this.#page.post(`/audio?${new URLSearchParams(stamp)}`, PATIENCE_MS, body).catch(() => {});
    }
    this.#isSending = false;
  }
}

function levelOf(samples) {
  const power = samples.reduce((sum, sample) => sum + (sample / 32768) ** 2, 0) / samples.length;
  return Math.max(0, Math.min(1, (10 * Math.log10(power) - FLOOR_DB) / (TOP_DB - FLOOR_DB)));
}
