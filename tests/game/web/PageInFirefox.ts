// The main cases again in Firefox. CTest leaves it out; docs/testing.md says how to run it.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";

import { deviceOf, lookUp } from "./support/devices";
import { campaignWin, gamePage, playNatively, read, shippedPacks } from "./support/files";
import { Firefox } from "./support/Firefox";
import { type Stretch, parseReplay } from "./support/replay";

const kKeys = { left: "\uE012", right: "d", jump: "w", swap: " ", act: "f", mirror: "m", enter: "\uE006" };

void describe("Firefox", () => {
    let firefox: Firefox;
    before(async () => {
        firefox = await Firefox.start();
    });
    after(() => firefox.close());

    const keyboard = deviceOf((button, down) => firefox.setKey(lookUp(kKeys, button), down));
    const card = () => firefox.evaluate(() => document.body.dataset["card"]);
    const status = () => firefox.evaluate(() => window.weaver.status());

    async function open(): Promise<void> {
        await firefox.send("WebDriver:Navigate", { url: pathToFileURL(gamePage).href });
        await firefox.evaluate(async () => {
            while (!document.body.dataset["card"]) await new Promise((resolve) => setTimeout(resolve, 20));
        });
        assert.equal(await card(), "main-menu", await firefox.evaluate(() => document.body.innerText));
        await firefox.evaluate(() => {
            window.weaver.holdClock();
        });
    }

    async function play(stretches: Stretch[]): Promise<void> {
        for (const { ticks, buttons } of [...stretches, { ticks: 0, buttons: [] }]) {
            await keyboard.hold(buttons);
            await firefox.evaluate((count) => {
                window.weaver.advance(count);
            }, ticks);
        }
    }

    async function picture(name: string): Promise<string> {
        await firefox.evaluate(() => window.weaver.draw());
        const png = (await firefox.send("WebDriver:TakeScreenshot", { full: false })) as string;
        const folder = process.env["WEAVER_PICTURES"];
        if (folder) writeFileSync(join(folder, `firefox-${name}.png`), png, "base64");
        return png;
    }

    void it("New Game to Victory by keys, with a reload and Continue on the way", async () => {
        await open();
        await picture("menu");
        await firefox.click("New Game");
        for (const number of [1, 2, 3]) {
            const { stretches, ticks } = parseReplay(campaignWin(number));
            const cut = stretches.findIndex(({ buttons }, index) => index > 10 && buttons.length === 0) + 1;
            const start = await picture(`level-${String(number)}-start`);
            await play(stretches.slice(0, cut));
            assert.notEqual(await picture(`level-${String(number)}`), start);
            const left = await status();
            await open();
            await firefox.click("Continue");
            assert.deepEqual(await status(), left);
            await play([...stretches.slice(cut), { ticks: 240, buttons: [] }]);
            const ended = await status();
            assert.deepEqual([ended.outcome, ended.ticks, await card()], ["win", ticks, "results"]);
            await play([{ ticks: 0, buttons: ["enter"] }]);
        }
        assert.equal(await card(), "victory");
        await picture("victory");
        await firefox.click("Main Menu");
        await firefox.click("Settings");
        await picture("settings");
    });

    void it("every stored replay gives the native hashes", async () => {
        await open();
        for (const level of shippedPacks().flatMap((pack) => pack.levels)) {
            for (const replay of level.replays) {
                const played = await firefox.evaluate(
                    (one, other) => window.weaver.replay(one, other),
                    read(level.path),
                    read(replay),
                );
                assert(!("error" in played), JSON.stringify(played));
                const native = playNatively(level.path, replay);
                assert.deepEqual(
                    [replay, played.hash, played.drift],
                    [replay, native.hash, native.firstDrift !== null],
                );
            }
        }
    });
});
