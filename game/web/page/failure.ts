import { byId, element } from "./dom";

/** A reason why the game cannot run, worded for the player. */
export class Unplayable extends Error {}

/** Puts a message in place of the game. */
export function showFailure(cause: unknown): void {
    const words =
        cause instanceof Unplayable
            ? cause.message
            : `Something went wrong (${String(cause)}). Reload the page to go on from your last save.`;
    const status = byId("status", HTMLElement);
    status.replaceChildren(element("h1", "", "Weaver Shadow cannot run"), element("p", "", words));
    status.hidden = false;
    byId("cards", HTMLElement).hidden = true;
    document.body.dataset["card"] = "failure";
}
