import type { TextIn } from "../wasm/Exports";
import type { Program } from "../wasm/Program";

/** These would scroll a page that has the game in an iframe, so they are taken even when they are not bound. */
const kScrollingKeys = new Set([" ", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]);
const kModifiers = ["Control", "Alt", "Meta"];

/** The event's key, as `takeKey` and `bindKey` take it. */
export function keyArguments(program: Program, event: KeyboardEvent): [TextIn, TextIn, number] {
    const isCharacter = (text: string) => /^.$/u.test(text);
    const character = isCharacter(event.key)
        ? [event.key.toUpperCase(), event.key].find(isCharacter)
        : undefined;
    return [program.give(event.code), program.give(event.key), character?.codePointAt(0) ?? 0];
}

/** Whether it is the browser's, such as Ctrl+R. A modifier in `ours` is one of the player's own keys. */
export function isShortcut(event: KeyboardEvent, ours: ReadonlySet<string> = new Set()): boolean {
    return kModifiers.some((name) => name !== event.key && event.getModifierState(name) && !ours.has(name));
}

/** Gives each key to the card if there is one, and otherwise to the level. */
export function listenToKeys(
    program: Program,
    cards: { shown: boolean; takeKey(event: KeyboardEvent): void },
): void {
    const ourModifiers = new Set<string>();
    /** The presses of the keys that the level holds, by their code. */
    const held = new Map<string, KeyboardEvent>();
    const pass = (event: KeyboardEvent, down: boolean) =>
        program.send((game) => game.takeKey(...keyArguments(program, event), down, down && event.repeat)) ===
        1;

    addEventListener("keydown", (event) => {
        if (cards.shown) {
            cards.takeKey(event);
        } else if (!isShortcut(event, ourModifiers)) {
            const used = pass(event, true);
            if (used) held.set(event.code, event);
            if (used && kModifiers.includes(event.key)) ourModifiers.add(event.key);
            if (used || kScrollingKeys.has(event.key)) event.preventDefault();
        }
    });
    addEventListener("keyup", (event) => {
        ourModifiers.delete(event.key);
        if (held.delete(event.code) && pass(event, false)) event.preventDefault();
        // A card has acted on the press already, and the release must not click the next card's button.
        if (event.key === " " && event.target instanceof HTMLButtonElement) event.preventDefault();
        // A Mac reports no release of a key while Command is down.
        if (event.key !== "Meta") return;
        for (const press of held.values()) pass(press, false);
        held.clear();
    });
    addEventListener("blur", () => ourModifiers.clear());
}
