import type { PadCommand } from "../wasm/Exports";
import type { CardState } from "./Card";

/** A button that shows part of a card's state, and has keys of its own while it has the focus. */
export interface Control {
    readonly button: HTMLButtonElement;
    /** It wants the next key, whatever that is. */
    readonly waiting?: boolean;
    refresh(state: CardState): void;
    /** Returns whether it used the command. */
    obey(command: PadCommand): boolean;
    takeKey?(event: KeyboardEvent): void;
}
