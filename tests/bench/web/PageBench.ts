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
const kStarts = 5;
const kRounds = 30;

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

/** From the start of the navigation, in a new profile, to the end of the frame that draws the menu's pictures. */
async function startOf(browser: Browser, file: string): Promise<number> {
    const profile = await browser.newContext(screen);
    await profile.addInitScript(() => {
        const afterTwoFrames = (task: () => void) =>
            requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(task)));
        new PerformanceObserver((marks) => {
            if (marks.getEntriesByName("menu").length > 0) afterTwoFrames(() => performance.mark("seen"));
        }).observe({ type: "mark" });
    });
    const tab = await profile.newPage();
    // A new window of Chromium is busy with its own toolbar, which takes longer than the page does.
    await tab.waitForTimeout(3000);
    await tab.goto(pathToFileURL(file).href);
    const seen = await tab.waitForFunction(() => performance.getEntriesByName("seen")[0]?.startTime, null, {
        polling: 100,
    });
    const milliseconds = await seen.jsonValue();
    await profile.close();
    return milliseconds ?? NaN;
}

async function measureStart(browser: Browser): Promise<void> {
    const bare = write(
        "bare.html",
        `<!doctype html><p>Menu<script>
        document.createElement("canvas").getContext("webgl2"); performance.mark("menu")</script>`,
    );
    const ours: number[] = [];
    const theirs: number[] = [];
    for (let round = 0; round < kStarts; ++round) {
        ours.push(await startOf(browser, page));
        theirs.push(await startOf(browser, bare));
    }
    const [median, worst, baseline] = [quantile(ours, 0.5), quantile(ours, 1), quantile(theirs, 0.5)];
    row(
        "The menu: median, worst",
        `${median.toFixed(0)}, ${worst.toFixed(0)} ms`,
        `a bare WebGL page: ${baseline.toFixed(0)} ms`,
        "1 s",
    );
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
    const session = await profile.newCDPSession(player.page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const threadSeconds = async () =>
        (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")
            ?.value ?? NaN;
    const frames: number[] = [];
    let seconds = 0;
    for (const { ticks, buttons } of parseReplay(level.win()).stretches) {
        await player.device.hold(buttons);
        seconds -= await threadSeconds();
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
        seconds += await threadSeconds();
        frames.push(...timed);
    }
    if ((await player.status()).outcome !== "win") throw new Error(`${level.name} was not won`);
    const [median, most] = [quantile(frames, 0.5), quantile(frames, 0.95)];
    row(
        `A frame of ${level.name}`,
        `${((1000 * seconds) / frames.length).toFixed(2)} ms of CPU`,
        `by the clock: median ${median.toFixed(1)}, 95% ${most.toFixed(1)}`,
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
    const repeats = Math.ceil(2e4 / ticks);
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
