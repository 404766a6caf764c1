import { focusInside } from "../dom";
import { PadCommand } from "../wasm/Exports";
import type { Program } from "../wasm/Program";

const kFocusable = "button:enabled, input";

/** Keeps the focus on one of a card's buttons, and that button in view. */
export class CardFocus {
    /** The one that has the focus, or that gets it back when the page does. */
    current: HTMLElement | null = null;

    /** `scroller` holds the card. */
    constructor(
        private readonly program: Program,
        private readonly scroller: HTMLElement,
    ) {
        scroller.addEventListener("focusin", ({ target }) => {
            if (target instanceof HTMLElement && target.matches(kFocusable)) this.current = target;
        });
    }

    /** With no `first`, it starts on the first that can take the focus. A tab only leads to what is below it. */
    begin(first?: HTMLElement): void {
        this.scroller.scrollTop = 0;
        this.current = first ?? this.#all().find((one) => !one.closest(".tabs")) ?? null;
        this.restore();
        // A long card is read from its top, unless it names a button to start on.
        if (first) this.#reveal(first);
    }

    restore(): void {
        if (this.current) focusInside(this.current);
    }

    /** Gives the focus to the button under a pointer. */
    point(target: EventTarget | null): void {
        const button = target instanceof Element ? target.closest<HTMLElement>(kFocusable) : null;
        if (button) focusInside((this.current = button));
    }

    move(way: PadCommand): void {
        const all = this.#all();
        const places = all.map((one) => one.getBoundingClientRect());
        for (const { left, top, width, height } of places)
            this.program.ask.addFocusPlace(left, top, width, height);
        const from = Math.max(
            0,
            all.findIndex((one) => one === this.current),
        );
        const to = this.program.ask.stepFocus(from, way);
        const [here, there, next] = [places[from], places[to], all[to]];
        if (!here || !there || !next) return;

        // What lies between two buttons, or past the last, is scrolled through before the focus moves on.
        const down = Number(way === PadCommand.Down) - Number(way === PadCommand.Up);
        const { scrollTop, clientHeight } = this.scroller;
        const gap = down > 0 ? there.top - clientHeight : -there.bottom;
        if (down * (there.top - here.top) <= 0 || gap > clientHeight / 2) {
            this.scroller.scrollTop += (down * clientHeight) / 3;
            if (Math.abs(this.scroller.scrollTop - scrollTop) >= 1) return;
        }
        (this.current = next).focus({ preventScroll: true });
        this.#reveal(next);
    }

    #all(): HTMLElement[] {
        return Array.from(this.scroller.querySelectorAll<HTMLElement>(kFocusable));
    }

    /** `scrollIntoView` would also scroll a page that has the game in an iframe. */
    #reveal(target: HTMLElement): void {
        const { top, bottom } = target.getBoundingClientRect();
        const { clientHeight } = this.scroller;
        const margin = clientHeight / 6;
        this.scroller.scrollTop += Math.min(top - margin, Math.max(0, bottom + margin - clientHeight));
    }
}
