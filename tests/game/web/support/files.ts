// The checkout's levels, the built `weaver`, and pages that it exports for a test.

import { execFileSync } from "node:child_process";
import {
    existsSync,
    mkdirSync,
    mkdtempSync,
    readFileSync,
    readdirSync,
    rmSync,
    writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export function setting(name: string): string {
    const value = process.env[name];
    if (!value) throw new Error(`${name} is not set; start this with tests/game/web/run`);
    return value;
}

export const levelsFolder = join(setting("WEAVER_ROOT"), "levels");
/** The whole shipped game. */
export const gamePage = join(setting("WEAVER_BUILD"), "tests/web/game.html");

export const scratch = mkdtempSync(join(tmpdir(), "weaver-page-"));
process.on("exit", () => {
    rmSync(scratch, { recursive: true, force: true });
});

export function read(path: string): string {
    return readFileSync(path, "utf8");
}

/** Writes a file under the scratch folder, and returns its path. */
export function write(name: string, text: string): string {
    const path = join(scratch, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
}

/** Runs `weaver`, which must succeed, and returns what `--json` prints. */
export function weaver(...words: string[]): unknown {
    const program = join(setting("WEAVER_BUILD"), "bin/weaver");
    return JSON.parse(execFileSync(program, [...words, "--json"], { encoding: "utf8", maxBuffer: 1 << 28 }));
}

export interface NativeRun {
    outcome: string;
    ticks: number;
    hash: string;
    levelChanged: boolean;
    firstDrift: number | null;
}

/** Plays a replay on its level, or a bug report, with the native simulation. */
export function playNatively(...files: string[]): NativeRun {
    return weaver("replay", ...files) as NativeRun;
}

export interface ShippedLevel {
    name: string;
    path: string;
    /** The paths of its stored replays. */
    replays: string[];
    /** The text of the one that wins it from the start, if it has one. */
    win: () => string;
}

export interface ShippedPack {
    folder: string;
    name: string;
    listed: boolean;
    levels: ShippedLevel[];
}

function shippedLevel(path: string): ShippedLevel {
    const folder = path.replace(/\.level\.json$/, ".replays");
    const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".json")) : [];
    return {
        name: (weaver("info", path) as { name: string }).name,
        path,
        replays: names.sort().map((name) => join(folder, name)),
        win: () => read(join(folder, "win.replay.json")),
    };
}

export function shippedPack(folder: string): ShippedPack {
    const pack = JSON.parse(read(join(levelsFolder, folder, "pack.json"))) as {
        name: string;
        listed?: boolean;
        levels: (string | { file: string })[];
    };
    const files = pack.levels.map((entry) => (typeof entry === "string" ? entry : entry.file));
    const levels = files.map((file) => shippedLevel(join(levelsFolder, folder, file)));
    return { folder, name: pack.name, listed: pack.listed ?? true, levels };
}

export function shippedPacks(): ShippedPack[] {
    const folders = readdirSync(levelsFolder).filter((name) =>
        existsSync(join(levelsFolder, name, "pack.json")),
    );
    return folders.sort().map(shippedPack);
}

/** The text of the stored win of one of the campaign's levels, from 1. */
export function campaignWin(number: number): string {
    return read(join(levelsFolder, `campaign/level-${String(number)}.replays/win.replay.json`));
}

/** A level that is won by walking right. Its length makes it unlike another of the same name. */
export function corridor(name: string, length = 8, sign?: string): string {
    const entities = [
        { id: "aria", type: "aria", x: 1, y: 4 },
        { id: "floor", type: "platform", x: 0, y: 5, w: length },
        { id: "goal", type: "goal", x: length - 2, y: 4 },
        ...(sign === undefined ? [] : [{ id: "sign", type: "sign", x: 3, y: 2, text: sign }]),
    ];
    return JSON.stringify({ format: "weaver-level", version: 1, name, size: [length, 6], entities });
}

let packCount = 0;

/** Exports these levels as a pack, to that path under the scratch folder. Returns the page's full path. */
export function exportPack(page: string, name: string, levels: string[], more: object = {}): string {
    const folder = `sources/${String(++packCount)}`;
    const files = levels.map((level, index) => {
        const file = `level-${String(index + 1)}.level.json`;
        write(join(folder, file), level);
        return file;
    });
    const pack = { format: "weaver-pack", version: 1, name, levels: files, ...more };
    const out = join(scratch, page);
    mkdirSync(dirname(out), { recursive: true });
    weaver("export", write(join(folder, "pack.json"), JSON.stringify(pack)), "--out", out);
    return out;
}
