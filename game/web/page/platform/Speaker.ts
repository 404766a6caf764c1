import type { Program } from "../wasm/Program";
import { hasGesture, onGesture } from "./gestures";

interface Output {
    context: AudioContext;
    /** It keeps a loud sum of cues from clipping. */
    limiter: AudioNode;
    /** By SoundCue. */
    sounds: { buffer: AudioBuffer; startedAt: number }[];
}

/** Plays the cues that the C++ synthesises. With no Web Audio, or before the first gesture, it is silent. */
export class Speaker {
    /** Null if it could not be opened. */
    #output: Output | null | undefined;

    constructor(private readonly program: Program) {}

    listen(): void {
        onGesture(() => this.wake());
    }

    /** Opens the device, or takes it back after a phone call, if the browser allows that now. */
    wake(): void {
        if (!hasGesture()) return;
        if (this.#output === undefined) this.#output = this.#open();
        if (this.#output?.context.state !== "running") this.#output?.context.resume().catch(() => undefined);
    }

    /** `volume` is from 0 to 100. */
    play(cue: number, volume: number): void {
        const sound = this.#output?.sounds[cue];
        if (!this.#output || !sound || volume === 0) return;
        const { context, limiter } = this.#output;
        // A cue that starts twice in one moment sounds once. So few pile up while a context is not running.
        if (sound.startedAt === context.currentTime) return;
        sound.startedAt = context.currentTime;
        const source = new AudioBufferSourceNode(context, { buffer: sound.buffer });
        source.connect(new GainNode(context, { gain: (volume / 100) ** 2 })).connect(limiter);
        source.start();
    }

    #open(): Output | null {
        let context: AudioContext;
        try {
            context = new AudioContext();
        } catch {
            return null;
        }
        const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20, attack: 0 });
        limiter.connect(context.destination);
        const { sampleRate } = context;
        const sounds = Array.from({ length: this.program.constants.cueCount }, (_, cue) => {
            const samples = this.program.arrayAt(
                Float32Array,
                this.program.ask.samplesOfCue(cue, sampleRate),
            );
            const buffer = new AudioBuffer({ length: samples.length, sampleRate });
            buffer.getChannelData(0).set(samples);
            return { buffer, startedAt: -1 };
        });
        return { context, limiter, sounds };
    }
}
