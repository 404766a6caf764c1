// The whole game's page: its size, its start, a frame and the simulation. docs/performance.md has the method.

import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";

import { launch } from "../../game/web/support/browser";
import {
    type ShippedLevel,
    type ShippedPack,
    read,
    scratch,
    setting,
    shippedPacks,
    weaver,
    write,
} from "../../game/web/support/files";
import { Player } from "../../game/web/support/Player";
import { parseReplay } from "../../game/web/support/replay";

const page = join(scratch, "game.html");
const screen = { viewport: { width: 1280, height: 720 } };
const kRounds = 5;

function row(name: string, figure: string, baseline = "", target = ""): void {
    console.log(name.padEnd(44), figure.padEnd(30), baseline.padEnd(34), target);
}

function quantile(values: number[], share: number): number {
    return [...values].sort((one, other) => one - other)[Math.floor(share * (values.length - 1))] ?? NaN;
}

function measureExport(): void {
    const began = performance.now();
    const { levels } = weaver("export", "--out", page) as { levels: number };
    row(`Export of ${String(levels)} levels`, `${((performance.now() - began) / 1000).toFixed(1)} s`);
    const megabytes = (path: string) => `${(statSync(path).size / 1e6).toFixed(3)} MB`;
    const template = join(setting("WEAVER_BUILD"), "share/weaver-shadow/page.html");
    row("The file", megabytes(page), `with no levels: ${megabytes(template)}`, "1.5 MB");
}

/**
 * From the start of the navigation, in a new profile, to the end of the first frame after the mark "menu", which
 * shows the card, and of the second, which adds its pictures.
 */
async function startOf(browser: Browser, file: string): Promise<number[]> {
    const profile = await browser.newContext(screen);
    await profile.addInitScript(() => {
        const markFrames = (left: number) =>
            requestAnimationFrame(() => {
                setTimeout(() => performance.mark("seen"));
                if (left > 1) markFrames(left - 1);
            });
        new PerformanceObserver((marks) => {
            if (marks.getEntriesByName("menu").length > 0) markFrames(2);
        }).observe({ type: "mark" });
    });
    const tab = await profile.newPage();
    await tab.goto(pathToFileURL(file).href);
    await tab.waitForFunction(() => performance.getEntriesByName("seen").length === 2, null, {
        polling: 100,
    });
    const times = await tab.evaluate(() =>
        performance.getEntriesByName("seen").map((mark) => mark.startTime),
    );
    await profile.close();
    return times;
}

async function measureStart(browser: Browser): Promise<void> {
    const bare = write(
        "bare.html",
        `<!doctype html><p>Menu<script>
        document.createElement("canvas").getContext("webgl2"); performance.mark("menu")</script>`,
    );
    const ours: number[][] = [];
    const theirs: number[][] = [];
    for (let round = 0; round < kRounds; ++round) {
        ours.push(await startOf(browser, page));
        theirs.push(await startOf(browser, bare));
    }
    for (const [frame, name] of ["The menu", "With its pictures"].entries()) {
        const figure = (starts: number[][], share: number) =>
            quantile(
                starts.map((times) => times[frame] ?? NaN),
                share,
            ).toFixed(0);
        row(
            `${name}: median, worst`,
            `${figure(ours, 0.5)}, ${figure(ours, 1)} ms`,
            `a bare WebGL page: ${figure(theirs, 0.5)} ms`,
            "1 s",
        );
    }
}

/** Plays the level's win, and times every tick with its frame. */
async function measureFrames(browser: Browser, pack: ShippedPack, level: ShippedLevel): Promise<void> {
    const profile = await browser.newContext(screen);
    const player = await Player.open(profile, page);
    if (pack.folder === "campaign") {
        await player.press("Enter");
        for (const earlier of pack.levels.slice(0, -1)) {
            await player.win(earlier.win());
            await player.press("Enter");
        }
    } else {
        await player.choose("More levels");
        await player.frame.getByRole("button", { name: `${pack.name} 0/` }).click();
        await player.frame.getByRole("button", { name: level.name }).click();
    }
    // One pixel leaves out a graphics card's work. Reading it waits, untimed, until the software one is idle.
    const finish = await player.frame.locator("#level").evaluateHandle((canvas: HTMLCanvasElement) => {
        const gl = canvas.getContext("webgl2");
        gl?.enable(gl.SCISSOR_TEST);
        gl?.scissor(0, 0, 1, 1);
        window.weaver.draw();
        return () => gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    });
    const frames: number[] = [];
    for (const { ticks, buttons } of parseReplay(level.win()).stretches) {
        await player.device.hold(buttons);
        const timed = await finish.evaluate(
            (waitForTheCard, length) =>
                Array.from({ length }, () => {
                    waitForTheCard();
                    const began = performance.now();
                    window.weaver.advance(1);
                    window.weaver.draw();
                    return performance.now() - began;
                }),
            ticks,
        );
        frames.push(...timed);
    }
    if ((await player.status()).outcome !== "win") throw new Error(`${level.name} was not won`);
    const mean = frames.reduce((sum, one) => sum + one) / frames.length;
    const [median, most] = [quantile(frames, 0.5), quantile(frames, 0.95)];
    row(
        `A frame of ${level.name}`,
        `${mean.toFixed(2)} ms (median ${median.toFixed(1)}, 95% ${most.toFixed(1)})`,
        "",
        "2 ms",
    );
    await profile.close();
}

/** The same inputs, with no hashes to compare, in the page and natively by turns. */
async function measureSimulation(browser: Browser, level: ShippedLevel): Promise<void> {
    const profile = await browser.newContext(screen);
    const player = await Player.open(profile, page);
    const { inputs } = JSON.parse(level.win()) as { inputs: string[] };
    const replay = write("bare.replay.json", JSON.stringify({ format: "weaver-replay", version: 1, inputs }));
    const { ticks } = parseReplay(level.win());
    const repeats = Math.ceil(3e5 / ticks);
    let [ours, native] = [Infinity, Infinity];
    for (let round = 0; round < kRounds; ++round) {
        const played = await player.frame.evaluate(
            ([levelText, replayText, count]) => window.weaver.replay(levelText, replayText, count),
            [read(level.path), read(replay), repeats] as const,
        );
        if ("error" in played || played.outcome !== "win") throw new Error(JSON.stringify(played));
        ours = Math.min(ours, played.milliseconds);
        const program = join(setting("WEAVER_BUILD"), "bench/PageBench");
        native = Math.min(
            native,
            Number(execFileSync(program, [level.path, replay, String(repeats)], { encoding: "utf8" })),
        );
    }
    const aTick = (milliseconds: number) => `${((milliseconds * 1e6) / (ticks * repeats)).toFixed(0)} ns`;
    row(
        `A tick of ${level.name}`,
        `${aTick(ours)}: ${(native / ours).toFixed(2)} of native`,
        `native: ${aTick(native)}`,
        "0.5",
    );
    await profile.close();
}

async function main(): Promise<void> {
    row("", "Ours", "Baseline", "Target");
    measureExport();
    const finales = shippedPacks().flatMap((pack) =>
        pack.listed ? pack.levels.slice(-1).map((level) => ({ pack, level })) : [],
    );
    const browser = await launch();
    try {
        await measureStart(browser);
        for (const { pack, level } of finales) await measureFrames(browser, pack, level);
        for (const { level } of finales) await measureSimulation(browser, level);
    } finally {
        await browser.close();
    }
}

void main();
