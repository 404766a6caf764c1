import { byId, element, focusInside } from "../dom";
import { isShortcut } from "../input/keys";
import type { PictureCanvas } from "../picture/Surface";
import { PadCommand } from "../wasm/Exports";
import type { Program } from "../wasm/Program";
import type { Card, CardState } from "./Card";
import { CardElements } from "./CardElements";
import { CardFocus } from "./CardFocus";
import type { Control } from "./Control";

/** By a key's name, or by its place. */
const kKeyCommands: Partial<Record<string, PadCommand>> = {
    ArrowUp: PadCommand.Up,
    ArrowDown: PadCommand.Down,
    ArrowLeft: PadCommand.Left,
    ArrowRight: PadCommand.Right,
    KeyW: PadCommand.Up,
    KeyS: PadCommand.Down,
    KeyA: PadCommand.Left,
    KeyD: PadCommand.Right,
    Enter: PadCommand.Accept,
    " ": PadCommand.Accept,
    Escape: PadCommand.Back,
};
/** While the player types, every other key belongs to the text. */
const kKeysPastTyping = ["ArrowUp", "ArrowDown", "Escape"];

/** Shows one card at a time, for keyboard, mouse, touch, gamepad and screen reader. */
export class CardView {
    readonly #layer = byId("cards", HTMLElement);
    readonly #level = byId("level", HTMLCanvasElement);
    readonly #ownNotice = element("p", "");
    readonly #focus: CardFocus;
    #elements: CardElements | undefined;
    /** The last key that went down on this card. One that was held from before it is not for it. */
    #pressed = "";
    #scale = 1;
    #picturesStale = false;

    constructor(private readonly program: Program) {
        this.#focus = new CardFocus(program, this.#layer);
        this.#layer.addEventListener("pointerdown", ({ target }) => this.#focus.point(target));
        this.#layer.addEventListener("pointermove", (event) => {
            const busy = this.#control?.waiting === true || this.#focus.current instanceof HTMLInputElement;
            if (event.pointerType === "mouse" && !busy) this.#focus.point(event.target);
        });
        addEventListener("focus", () => {
            if (document.activeElement === document.body) this.#focus.restore();
        });
    }

    get shown(): boolean {
        return this.#elements !== undefined;
    }

    /** With no card, the level has the focus. */
    show(card: Card | undefined, overLevel: boolean): void {
        const elements = (this.#elements = card && new CardElements(this.program, card));
        this.#pressed = "";
        this.#layer.replaceChildren(...(elements ? [elements.root] : []));
        this.#layer.hidden = !elements;
        this.#layer.classList.toggle("dims", overLevel);
        this.#level.tabIndex = elements ? -1 : 0;
        this.#level.ariaHidden = String(this.shown);
        document.body.dataset["card"] = card?.name ?? "";
        if (elements) {
            this.refresh(elements.card.state);
            this.fit();
            this.#focus.begin(elements.focused);
        } else {
            this.#focus.current = null;
            focusInside(this.#level);
        }
    }

    refresh(state: CardState): void {
        if (!this.#elements) return;
        for (const control of this.#elements.controls) control.refresh(state);
        // A notice that stays is left alone, or a screen reader would say it again.
        const { notices } = this.#elements;
        const told = Array.from(notices.children).filter((one) => one !== this.#ownNotice);
        for (const old of told) if (!state.notices.includes(old.textContent)) old.remove();
        for (const notice of state.notices)
            if (!told.some((old) => old.textContent === notice)) notices.append(element("p", "", notice));
    }

    /** Puts the page's own notice on the card, if there is one. With no text, it takes that away. */
    tell(notice?: string): void {
        this.#ownNotice.textContent = notice ?? "";
        if (notice === undefined) this.#ownNotice.remove();
        else this.#elements?.notices.append(this.#ownNotice);
    }

    /** Call it when the window or the pixel ratio changes, or the pictures are lost. */
    fit(): void {
        // In steps, as on the desktop.
        this.#scale = Math.round(this.program.ask.cardScale(innerWidth, innerHeight) * 20) / 20;
        this.#layer.style.setProperty("--scale", String(this.#scale));
        const pixels = (length: number) => Math.max(1, Math.round(length * this.#scale * devicePixelRatio));
        for (const [canvas, { width, height }] of this.#elements?.pictures ?? []) {
            canvas.width = pixels(width);
            canvas.height = pixels(height);
            canvas.style.width = `${String(canvas.width / devicePixelRatio)}px`;
        }
        this.#picturesStale = true;

        // A tight card has less space around its parts, so that more of it is in view.
        const { classList } = this.#layer;
        const hasTabs = this.#layer.querySelector(".tabs") !== null;
        classList.toggle("tight", hasTabs || Math.min(innerWidth, innerHeight) < 480);
        if (this.#layer.scrollHeight > this.#layer.clientHeight) classList.add("tight");
    }

    /** The pictures that have to be drawn since the last call. */
    takeStalePictures(): PictureCanvas[] {
        const stale = this.#picturesStale ? this.#elements?.pictures : undefined;
        this.#picturesStale = false;
        return Array.from(stale ?? [], ([canvas, { index }]) => ({ canvas, index }));
    }

    takeKey(event: KeyboardEvent): void {
        if (!event.repeat) this.#pressed = event.code;
        const control = this.#control;
        if (control?.waiting === true) {
            event.preventDefault();
            if (!event.repeat) control.takeKey?.(event);
            this.#pressed = "";
            return;
        }
        if (
            event.target instanceof HTMLInputElement &&
            (event.isComposing || !kKeysPastTyping.includes(event.key))
        )
            return;
        const command = kKeyCommands[event.key] ?? kKeyCommands[event.code];
        if (command === undefined || isShortcut(event)) return;
        event.preventDefault();
        if (!event.repeat || (command <= PadCommand.Right && event.code === this.#pressed))
            this.obey(command);
    }

    obey(command: PadCommand): void {
        const elements = this.#elements;
        if (!elements) return;
        this.#focus.restore();
        if (this.#control?.obey(command) === true) return;
        if (command <= PadCommand.Right) this.#focus.move(command);
        else if (command !== PadCommand.Accept && elements.card.back !== null)
            elements.perform(elements.card.back);
        else if (command !== PadCommand.Back) this.#focus.current?.click();
    }

    get #control(): Control | undefined {
        return this.#elements?.controls.find(({ button }) => button === this.#focus.current);
    }
}
