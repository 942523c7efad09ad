// Cuts the microphone's sound into packets, each stamped with its time on the audio clock.

const PACKET_SECONDS = 0.04;
const QUANTUM = 128;

registerProcessor(
  "capture",
  class extends AudioWorkletProcessor {
    samples = new Int16Array(Math.round(sampleRate * PACKET_SECONDS));
    count = 0;

    process([[sound = new Float32Array(QUANTUM)]]) {
      const { samples } = this;
      for (const sample of sound) {
        samples[this.count++ % samples.length] = Math.max(-1, Math.min(1, sample)) * 32767;
        if (this.count % samples.length === 0)
          this.port.postMessage({ first: this.count - samples.length, samples });
      }
      return true;
    }
  },
);
