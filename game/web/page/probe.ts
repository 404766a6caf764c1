import type { Shell } from "./Shell";

/** Rounded up, so that each is a whole tick. */
const kNanosecondsInTick = Math.ceil(1e9 / 60);

/** How the run in play stands. With none, `level` is empty. */
export interface Status {
    level: string;
    ticks: number;
    /** Of the state, as `weaver replay` gives it. */
    hash: string;
    outcome: string;
    paused: boolean;
    /** The touch controls that show, in CSS pixels. */
    touch: { button: string; x: number; y: number; radius: number }[];
}

export type ReplayResult =
    | { error: string }
    | {
          ticks: number;
          hash: string;
          outcome: string;
          /** Whether it differs from any hash or track that the replay holds. */
          drift: boolean;
          /** For all the repeats, without reading the texts. */
          milliseconds: number;
      };

/** What tests and benchmarks may do beside what a player does: drive the clock, and look. */
export interface Probe {
    /** Time stops, and nothing is drawn unless `draw` is called. */
    holdClock(): void;
    releaseClock(): void;
    /** Moves the held clock on by sixtieths of a second. */
    advance(ticks: number): void;
    /** Does a frame's work now. Returns the milliseconds that it took, which leave out the GPU's. */
    draw(): number;
    status(): Status;
    /** Plays a replay, apart from the game. */
    replay(level: string, replay: string, repeats?: number): ReplayResult;
}

declare global {
    interface Window {
        /** It is there once the game has started. */
        weaver: Probe;
    }
}

export function probeOf({ program, clock, frames }: Shell): Probe {
    const noRun: Status = { level: "", ticks: 0, hash: "", outcome: "", paused: false, touch: [] };
    return {
        holdClock: () => clock.hold(),
        releaseClock() {
            clock.release();
            frames.invalidate();
        },
        advance(ticks) {
            // An input is for the ticks that follow it.
            frames.advance();
            for (let tick = 0; tick < ticks; ++tick) {
                clock.skip(kNanosecondsInTick);
                frames.advance();
            }
        },
        draw() {
            const began = performance.now();
            frames.advance();
            frames.draw();
            return performance.now() - began;
        },
        status: () => ({ ...noRun, ...(JSON.parse(program.read(program.ask.status())) as Partial<Status>) }),
        replay: (level, replay, repeats = 1) =>
            JSON.parse(
                program.read(program.ask.replay(program.give(level), program.give(replay), repeats)),
            ) as ReplayResult,
    };
}
