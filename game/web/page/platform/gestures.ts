/** Calls `listener` at each event in which a browser may let a page make sound or fill the screen. */
export function onGesture(listener: (event: Event) => void): void {
    for (const type of ["keydown", "pointerup", "touchend", "click"])
        addEventListener(type, listener, { capture: true });
}

/** Whether the player has just made such a gesture. */
export function hasGesture(): boolean {
    return navigator.userActivation.isActive;
}
