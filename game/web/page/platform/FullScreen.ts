import { interrupt } from "../input/attention";
import type { Program } from "../wasm/Program";
import { hasGesture, onGesture } from "./gestures";

const kRefused = "This browser, or this site, does not let the game fill the screen.";

/** A browser fills the screen only at a gesture, so a wish that comes without one waits for the next. */
export class FullScreen {
    #waiting = false;

    constructor(
        private readonly program: Program,
        private readonly tell: (notice?: string) => void,
    ) {}

    get active(): boolean {
        return Boolean(document.fullscreenElement);
    }

    listen(): void {
        onGesture(() => {
            if (this.#waiting && hasGesture()) this.set(true);
        });
        document.addEventListener("fullscreenchange", () => {
            this.tell();
            // The browser keeps for itself the Esc that leaves, which would have paused.
            if (!this.active) interrupt(this.program);
            this.program.send((game) => game.setFullScreen(this.active));
        });
    }

    set(fill: boolean): void {
        this.#waiting = false;
        if (fill === this.active) return;
        if (!fill) {
            document.exitFullscreen().catch(() => undefined);
        } else if (!document.fullscreenEnabled) {
            this.tell(kRefused);
        } else if (!hasGesture()) {
            this.#waiting = true;
            this.tell("The game will fill the screen at your next key, click or touch.");
        } else {
            document.documentElement
                .requestFullscreen({ navigationUI: "hide" })
                .catch(() => this.tell(kRefused));
        }
    }
}
