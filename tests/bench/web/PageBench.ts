// The whole game's page: its size, its start, a frame and the simulation. docs/performance.md has the method.

import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";

import { launch } from "../../game/web/support/browser";
import {
    type ShippedLevel,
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

/** From the start of the navigation to the first frame after the mark "menu", in a new profile. */
async function startOf(browser: Browser, file: string): Promise<number> {
    const profile = await browser.newContext(screen);
    await profile.addInitScript(() => {
        new PerformanceObserver((marks) => {
            if (marks.getEntriesByName("menu").length > 0)
                requestAnimationFrame(() => setTimeout(() => performance.mark("seen")));
        }).observe({ type: "mark" });
    });
    const tab = await profile.newPage();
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
    for (let round = 0; round < kRounds; ++round) {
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

/** Plays the level's win, and times a tick with its frame at about every tenth tick. */
async function measureFrames(browser: Browser, level: ShippedLevel): Promise<void> {
    const profile = await browser.newContext(screen);
    const alone = join(scratch, "level.html");
    weaver("export", level.path, "--out", alone);
    const player = await Player.open(profile, alone);
    await player.press("Enter");
    const frames: number[] = [];
    for (const { ticks, buttons } of parseReplay(level.win()).stretches) {
        await player.device.hold(buttons);
        const timed = await player.frame.evaluate(async (count) => {
            const times: number[] = [];
            for (let left = count; left > 0; left -= 10) {
                window.weaver.advance(Math.min(left, 10) - 1);
                await new Promise(requestAnimationFrame);
                const began = performance.now();
                window.weaver.advance(1);
                window.weaver.draw();
                times.push(performance.now() - began);
            }
            return times;
        }, ticks);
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
    const repeats = Math.ceil(1e6 / ticks);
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
    const finales = shippedPacks().flatMap((pack) => (pack.listed ? pack.levels.slice(-1) : []));
    const browser = await launch();
    try {
        await measureStart(browser);
        for (const level of finales) await measureFrames(browser, level);
        for (const level of finales) await measureSimulation(browser, level);
    } finally {
        await browser.close();
    }
}

void main();
