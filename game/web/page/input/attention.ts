import type { Program } from "../wasm/Program";

/** Pauses, and releases every key. */
export function interrupt(program: Program): void {
    program.send((game) => {
        game.setActive(false);
        game.setActive(true);
    });
}

/** Pauses when the player turns to something else, and saves whenever the page might be closed. */
export function followAttention(program: Program): void {
    const setActive = (active: boolean) => () => program.send((game) => game.setActive(active));
    const leave = () =>
        program.send((game) => {
            game.setActive(false);
            game.suspend();
        });
    addEventListener("blur", setActive(false));
    // Not every browser gives the focus back with an event, least of all to an iframe.
    for (const type of ["focus", "pageshow"]) addEventListener(type, setActive(true));
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, setActive(true), { capture: true });
    addEventListener("pagehide", leave);
    document.addEventListener("visibilitychange", () => (document.hidden ? leave : setActive(true))());
}
