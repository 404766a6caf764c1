/** A stretch of a replay in which the same buttons are held. */
export interface Stretch {
    ticks: number;
    buttons: string[];
}

/** From lines such as "10 right jump". */
export function stretchesOf(...inputs: string[]): Stretch[] {
    return inputs.map((line) => {
        const [ticks, ...buttons] = line.split(" ");
        return { ticks: Number(ticks), buttons };
    });
}

/** The inputs of a replay's text, and the tick and hash at which it ended when it was recorded. */
export function parseReplay(text: string): { stretches: Stretch[]; ticks: number; hash: string } {
    const replay = JSON.parse(text) as { inputs: string[]; hashes?: string[] };
    const [ticks = "0", hash = ""] = replay.hashes?.at(-1)?.split(" ") ?? [];
    return { stretches: stretchesOf(...replay.inputs), ticks: Number(ticks), hash };
}
