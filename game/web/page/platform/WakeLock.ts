/** Keeps the screen from blanking, where the browser lets a page do that. */
export class WakeLock {
    #lock: Promise<WakeLockSentinel | undefined> | undefined;

    constructor() {
        // A hidden page loses its lock.
        document.addEventListener("visibilitychange", () => {
            if (this.#lock && !document.hidden) this.set(true);
        });
    }

    set(awake: boolean): void {
        void this.#lock?.then((lock) => lock?.release());
        this.#lock =
            awake && "wakeLock" in navigator
                ? navigator.wakeLock.request("screen").catch(() => undefined)
                : undefined;
    }
}
