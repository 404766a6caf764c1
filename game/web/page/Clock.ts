/** The game's time, in nanoseconds. It never runs backwards, and a test can hold it. */
export class Clock {
    #latest = 0;
    /** What it is ahead of the browser's clock, from having been held. */
    #offset = 0;
    #frameTime: number | undefined;
    #held = false;

    get held(): boolean {
        return this.#held;
    }

    now(): number {
        if (!this.#held) {
            const real = Math.round((this.#frameTime ?? performance.now()) * 1e6);
            this.#latest = Math.max(this.#latest, real + this.#offset);
        }
        return this.#latest;
    }

    /** Does a frame's work at the frame's own time, in milliseconds, so that motion is even. */
    during<Result>(frameTime: number, work: () => Result): Result {
        this.#frameTime = frameTime;
        try {
            return work();
        } finally {
            this.#frameTime = undefined;
        }
    }

    hold(): void {
        this.#held = true;
    }

    skip(nanoseconds: number): void {
        this.#latest += nanoseconds;
    }

    release(): void {
        this.#offset = this.#latest - Math.round(performance.now() * 1e6);
        this.#held = false;
    }
}
