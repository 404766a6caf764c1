import type { Program } from "../wasm/Program";

/** Those of the standard gamepad, less the one that belongs to the system. */
const kButtonCount = 16;

function connectedPads(): Gamepad[] {
    try {
        return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
    } catch {
        // An iframe may be refused gamepads, and some browsers have none on a site without HTTPS.
        return [];
    }
}

/** Passes on the state of each gamepad. The C++ decides what it means. */
export class Gamepads {
    /** The pads of the last poll, by index. */
    readonly #known = new Map<number, { id: string; family: number }>();

    constructor(private readonly program: Program) {}

    /** Returns whether there is any to poll again. */
    poll(): boolean {
        const pads = connectedPads();
        for (const [index, { id }] of this.#known) {
            if (pads.some((pad) => pad.index === index && pad.id === id)) continue;
            this.#known.delete(index);
            this.program.send((game) => game.removePad(index));
        }
        for (const { index, id, axes, buttons } of pads) {
            const family =
                this.#known.get(index)?.family ?? this.program.ask.padFamily(this.program.give(id));
            this.#known.set(index, { id, family });
            const down = buttons
                .slice(0, kButtonCount)
                .reduce((bits, { pressed }, bit) => bits | (Number(pressed) << bit), 0);
            this.program.send((game) => game.takePad(index, down, axes[0] ?? 0, axes[1] ?? 0, family));
        }
        return pads.length > 0;
    }
}
