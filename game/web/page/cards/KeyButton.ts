import { element } from "../dom";
import { keyArguments } from "../input/keys";
import type { Program } from "../wasm/Program";
import type { CardState, KeySlot } from "./Card";
import type { Control } from "./Control";

/** Shows a key. Once it is pressed, the next key takes that one's place, and Esc leaves it as it was. */
export class KeyButton implements Control {
    readonly button = element("button", "small");
    waiting = false;
    #key = "";

    constructor(
        private readonly program: Program,
        private readonly slot: KeySlot,
        private readonly label: string,
    ) {
        this.button.onclick = () => this.#setWaiting(!this.waiting);
        this.button.onblur = () => this.#setWaiting(false);
    }

    refresh(state: CardState): void {
        this.#key = state.keys[this.slot.index] ?? "";
        this.#setWaiting(false);
    }

    obey(): boolean {
        const wasWaiting = this.waiting;
        this.#setWaiting(false);
        return wasWaiting;
    }

    takeKey(event: KeyboardEvent): void {
        this.#setWaiting(false);
        if (event.key === "Escape") return;
        this.program.send((game) => game.bindKey(this.slot.index, ...keyArguments(this.program, event)));
    }

    #setWaiting(waiting: boolean): void {
        this.waiting = waiting;
        this.button.textContent = waiting ? "Press…" : this.#key || "–";
        this.button.ariaLabel = `${this.label}: ${waiting ? "press a key" : this.#key || "none"}`;
    }
}
