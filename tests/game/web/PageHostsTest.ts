// One file is the whole game, wherever it is put, and whatever its levels say.

import assert from "node:assert/strict";
import { after } from "node:test";

import { suite } from "./support/browser";
import { withBundleEdited } from "./support/bundle";
import {
    campaignWin,
    corridor,
    exportPack,
    gamePage,
    levelsFolder,
    read,
    scratch,
    weaver,
    write,
} from "./support/files";
import { Player } from "./support/Player";
import { parseReplay } from "./support/replay";
import { serve } from "./support/server";

declare global {
    interface Window {
        lettered: string[];
    }
}

suite("hosts", (test) => {
    const serving = Promise.all([serve(), serve()]);
    after(async () => {
        for (const site of await serving) site.close();
    });

    test("a static host is asked for the page and nothing else", async (profile) => {
        const site = await serve();
        try {
            write("hosted/index.html", read(gamePage));
            const player = await Player.open(profile, `${site.origin}/hosted/`);
            await player.choose("New Game");
            await player.win(campaignWin(1));
            await player.picture();
            assert.deepEqual(site.requests, ["/hosted/"]);
        } finally {
            site.close();
        }
    });

    test("a level alone plays from a file, with no network", async (profile) => {
        const page = `${scratch}/Štěpán's #1 100%.html`;
        weaver("export", `${levelsFolder}/echoes/first-echo.level.json`, "--out", page);
        await profile.setOffline(true);
        const player = await Player.open(profile, page);
        assert.match(await player.page.title(), /^First Echo/);
        await player.press("Enter");
        const win = read(`${levelsFolder}/echoes/first-echo.replays/win.replay.json`);
        assert.equal((await player.win(win)).hash, parseReplay(win).hash);
    });

    for (const [kind, attributes] of [
        ["an iframe", ""],
        ["a sandboxed iframe", 'sandbox="allow-scripts"'],
    ] as const) {
        test(`it plays in ${kind} on another site, which its keys do not scroll`, async (profile) => {
            const [outer, inner] = await serving;
            exportPack("framed.html", "Framed", [corridor("Inside")]);
            write(
                "outer.html",
                `<!doctype html><link rel="icon" href="data:,"><body style="height: 4000px">
                <iframe ${attributes} width="800" height="450" src="${inner.origin}/framed.html"></iframe>`,
            );
            const player = await Player.openFramed(profile, `${outer.origin}/outer.html`);
            await player.choose("New Game");
            await player.press("Space", "ArrowDown");
            await player.winCorridor();
            assert.equal(await player.page.evaluate(() => scrollY), 0);
        });
    }

    test("a level's text stays text", async (profile) => {
        await profile.addInitScript(() => {
            window.lettered = [];
            for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D])
                prototype.fillText = (text: string) => window.lettered.push(text);
        });
        const name = "</title></script><u>Pack</u> <!-- &amp; $& 关卡";
        const levelName = '<img src="x"> @WEAVER_BUNDLE@ \\u0041';
        const sign = "</script><i>sign</i>";
        const ending = "<script>alert(1)</script>\u2028`${end}`";
        const page = exportPack("text.html", name, [corridor(levelName, 12, sign), corridor("Two")], {
            ending,
        });
        const player = await Player.open(profile, page);
        const shows = async (text: string) => {
            assert((await player.text()).includes(text), await player.text());
            assert.equal(await player.frame.locator("body img, body u, body i").count(), 0);
        };
        assert((await player.page.title()).includes(name));
        await shows(name);
        await player.choose("New Game");
        assert((await player.page.title()).includes(levelName));
        await player.advance(10);
        await player.picture();
        assert((await player.frame.evaluate(() => window.lettered)).includes(sign));
        await player.winCorridor();
        await shows(levelName);
        await player.choose("Next Level");
        await player.winCorridor();
        await player.choose("Finish");
        await shows("<script>alert(1)</script>");
        await shows("`${end}`");
    });

    test("a page whose levels are damaged says so", async (profile) => {
        const page = exportPack("whole.html", "Whole", [corridor("One")]);
        const player = await Player.open(
            profile,
            write(
                "cut.html",
                withBundleEdited(page, (text) => text.slice(0, -40)),
            ),
        );
        assert.equal(await player.card(), "failure");
        assert.match(await player.text(), /the page's levels/);
    });
});
