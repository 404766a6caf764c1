import type { Program } from "../wasm/Program";

/** Gives the touch controls every finger on the level. A mouse with its button down counts as one. */
export function listenToFingers(program: Program, canvas: HTMLCanvasElement): void {
    const fingers = new Map<number, PointerEvent>();
    const pass = (landed?: PointerEvent) =>
        program.send((game) => {
            const { left, top } = canvas.getBoundingClientRect();
            for (const finger of fingers.values())
                game.addFinger(finger.clientX - left, finger.clientY - top, finger === landed);
            game.takeFingers();
        });
    const useTouch = () => program.send((game) => game.useTouch());

    // A touch on a card counts too, so that the circles are there when play begins.
    if (matchMedia("(pointer: coarse)").matches) useTouch();
    addEventListener("pointerdown", (event) => event.pointerType === "touch" && useTouch(), {
        capture: true,
    });

    canvas.addEventListener("pointerdown", (event) => {
        canvas.focus({ preventScroll: true });
        if (event.button !== 0) return;
        if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
        fingers.set(event.pointerId, event);
        pass(event);
    });
    addEventListener("pointermove", (event) => {
        if (!fingers.has(event.pointerId)) return;
        fingers.set(event.pointerId, event);
        pass();
    });
    for (const type of ["pointerup", "pointercancel"] as const)
        addEventListener(type, (event) => fingers.delete(event.pointerId) && pass());
    addEventListener("blur", () => fingers.clear());

    // This stops a phone's magnifier and its double-tap zoom. It also stops the click at the end of a touch, which
    // would fall on the card that the touch has opened.
    const prevent = (event: Event) => {
        if (event.cancelable) event.preventDefault();
    };
    for (const type of ["touchstart", "mousedown"])
        canvas.addEventListener(type, prevent, { passive: false });
    canvas.addEventListener("contextmenu", (event) => {
        if (fingers.size > 0) prevent(event);
    });
}
