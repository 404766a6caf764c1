import type { CardView } from "./cards/CardView";
import type { Clock } from "./Clock";
import { Gamepads } from "./input/Gamepads";
import type { Surface } from "./picture/Surface";
import type { Program } from "./wasm/Program";

/** Runs a frame for each of the screen's while time passes. On a card it draws nothing, and only polls gamepads. */
export class FrameLoop {
    readonly #gamepads: Gamepads;
    #requested = false;
    #stale = true;
    /** The first picture waits for its shaders, so the first card is given a frame before it. */
    #first = true;

    constructor(
        private readonly program: Program,
        private readonly clock: Clock,
        private readonly surface: Surface,
        private readonly cards: CardView,
    ) {
        this.#gamepads = new Gamepads(program);
        addEventListener("gamepadconnected", () => this.#request());
    }

    /** The picture has changed. */
    invalidate(): void {
        this.#stale = true;
        this.#request();
    }

    /** Reads the gamepads, and plays the ticks that are due. Returns whether the next frame has work to do. */
    advance(): boolean {
        const hasPads = this.#gamepads.poll();
        const running = this.program.send((game) => game.advance()) === 1;
        this.#stale ||= running;
        return running || hasPads;
    }

    draw(): void {
        this.#stale = false;
        this.program.send(() => {
            this.surface.drawPictures(this.cards.takeStalePictures());
            this.surface.drawFrame();
        });
    }

    #request(): void {
        if (this.#requested || this.clock.held) return;
        this.#requested = true;
        requestAnimationFrame((time) => {
            this.#requested = false;
            if (this.clock.held) return;
            if (this.clock.during(time, () => this.advance())) this.#request();
            if (this.#first) this.#request();
            else if (this.#stale) this.draw();
            this.#first = false;
        });
    }
}
