/** Makes an element. A string among its children is always text, and never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    className: string,
    ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
    const made = document.createElement(tag);
    if (className !== "") made.className = className;
    made.append(...children);
    return made;
}

/** One of the elements of page.html. */
export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
    return found;
}

export function context2d(
    canvas: HTMLCanvasElement,
    settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
    const context = canvas.getContext("2d", settings);
    if (context === null) throw new Error("the browser gives no 2D canvas");
    return context;
}

/** Moves the focus, but never takes it from a page that has the game in an iframe. */
export function focusInside(target: HTMLElement): void {
    if (window.parent === window || document.hasFocus()) target.focus({ preventScroll: true });
}
