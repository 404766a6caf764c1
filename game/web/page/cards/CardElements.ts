import { element } from "../dom";
import type { Program } from "../wasm/Program";
import type { Action, Card, Entry, Offer, Part, Picture, Row, Text, Tile } from "./Card";
import type { Control } from "./Control";
import { KeyButton } from "./KeyButton";
import { Stepper } from "./Stepper";

/** The page's elements for one card. */
export class CardElements {
    readonly notices = element("div", "notices");
    readonly controls: Control[] = [];
    readonly pictures = new Map<HTMLCanvasElement, Picture>();
    readonly root: HTMLElement;
    /** The one that should have the focus first, if the card names one. */
    focused?: HTMLElement;

    constructor(
        private readonly program: Program,
        readonly card: Card,
    ) {
        this.notices.role = "alert";
        const panel = element("div", "card", ...card.parts.map((part) => this.#part(part)), this.notices);
        this.root = element("section", "screen", panel);
        // In two halves, so that a narrow screen has two even rows.
        const links = card.links.map((link) => this.#offer(link));
        const halves = [links.splice(0, Math.ceil(links.length / 2)), links].filter(
            (half) => half.length > 0,
        );
        if (halves.length > 0)
            this.root.append(element("nav", "links", ...halves.map((half) => element("div", "", ...half))));
        this.root.style.setProperty("--width", String(card.width));

        // A screen reader says these as the card opens.
        this.root.role = "dialog";
        this.root.ariaModal = "true";
        this.root.ariaLabel = panel.querySelector("h1")?.textContent ?? null;
        const said = Array.from(panel.querySelectorAll(":scope > :is(p:not(.print), .figures, .notices)"));
        const ids = said.map((part, index) => (part.id = `said-${String(index)}`));
        this.root.setAttribute("aria-describedby", ids.join(" "));
    }

    perform(action: Action): void {
        // A second event may be on its way to a card that the first has replaced.
        if (action === null || !this.root.isConnected) return;
        this.program.send((game) => game.perform(action));
    }

    #part(part: Part): HTMLElement {
        switch (part.kind) {
            case "text":
                return textElement(part);
            case "picture":
                return this.#picture(part);
            case "offer":
                return this.#offer(part);
            case "entry":
                return this.#entry(part);
            case "header":
                return element(
                    "div",
                    "header",
                    element("h1", "heading", part.title),
                    this.#offer(part.button),
                );
            case "tabs": {
                const tabs = part.offers.map((offer) => this.#offer(offer));
                tabs[part.current]?.setAttribute("aria-current", "page");
                return element("nav", "tabs", ...tabs);
            }
            case "tiles":
                return gridOf("div", "tiles", part.items, (tile) => this.#tile(tile));
            case "captions":
                return gridOf("div", "captions", part.items, ({ picture, name, text }) =>
                    element(
                        "div",
                        "",
                        this.#picture(picture),
                        element("div", "", element("p", "name", name), element("p", "note", text)),
                    ),
                );
            case "figures":
                return gridOf("dl", "figures", part.items, ({ label, value, note }) =>
                    element(
                        "div",
                        "",
                        element("dt", "note", label),
                        element("dd", "value", value),
                        element("dd", "note", note),
                    ),
                );
            case "groups":
                return gridOf("div", "groups", part.items, ({ title, rows }) =>
                    element(
                        "section",
                        "",
                        element("h2", "section", title),
                        ...rows.map((row) => this.#row(row)),
                    ),
                );
        }
    }

    #button(button: HTMLButtonElement, { action, focused }: Offer | Tile): HTMLButtonElement {
        button.disabled = action === null;
        button.onclick = () => this.perform(action);
        if (focused && !button.disabled) this.focused = button;
        return button;
    }

    #offer(offer: Offer): HTMLButtonElement {
        return this.#button(element("button", offer.small ? "small" : "", offer.label), offer);
    }

    #picture(picture: Picture): HTMLCanvasElement {
        const canvas = element("canvas", "picture");
        canvas.role = "img";
        if (picture.description === "") canvas.ariaHidden = "true";
        else canvas.ariaLabel = picture.description;
        this.pictures.set(canvas, picture);
        return canvas;
    }

    #entry({ index, placeholder, submit }: Entry): HTMLInputElement {
        const input = element("input", "");
        input.placeholder = input.ariaLabel = placeholder;
        input.enterKeyHint = "done";
        input.oninput = () => {
            this.program.send((game) => game.type(index, this.program.give(input.value.trim())));
        };
        input.onkeydown = (event) => {
            if (event.key !== "Enter" || event.isComposing || event.repeat) return;
            event.preventDefault();
            event.stopPropagation();
            this.perform(submit);
        };
        return input;
    }

    #tile(tile: Tile): HTMLButtonElement {
        const number = tile.number > 0 ? [element("span", "number", String(tile.number))] : [];
        const medals = tile.medals ? [this.#picture(tile.medals)] : [];
        const name = element("span", "", ...number, " ", element("b", "", tile.name));
        const status = element("span", "status", element("span", "", tile.status), " ", ...medals);
        return this.#button(element("button", `tile ${tile.standing}`, name, " ", status), tile);
    }

    #row({ label, controls }: Row): HTMLElement {
        const buttons = controls.map((part, place) => {
            if (part.kind === "offer") {
                // Alone, a gamepad's "Back" would sound like the card's own.
                const button = this.#offer(part);
                if (label !== "") button.ariaLabel = `${label}: ${part.label === "–" ? "none" : part.label}`;
                return button;
            }
            const control =
                part.kind === "choice"
                    ? new Stepper(this.program, part, label)
                    : new KeyButton(this.program, part, `${label}, key ${String(place + 1)}`);
            this.controls.push(control);
            if (part.kind === "choice" && part.focused) this.focused = control.button;
            return control.button;
        });
        const row = element("div", "row", element("span", "", label), ...buttons);
        if (label !== "") Object.assign(row, { role: "group", ariaLabel: label });
        return row;
    }
}

function textElement({ text, style, leads }: Text): HTMLElement {
    const tag = style === "title" || style === "heading" ? "h1" : leads && style !== "print" ? "h2" : "p";
    return element(tag, leads ? `${style} leads` : style, text);
}

function gridOf<Item>(
    tag: "div" | "dl",
    className: string,
    items: Item[],
    cellOf: (item: Item) => HTMLElement,
): HTMLElement {
    const grid = element(tag, className);
    for (const item of items) grid.append(cellOf(item));
    return grid;
}
