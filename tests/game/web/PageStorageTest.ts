// What the page keeps for the player, and what it does when it cannot.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after } from "node:test";

import { suite } from "./support/browser";
import { withBundleEdited } from "./support/bundle";
import { campaignWin, corridor, exportPack, gamePage, read, setting, write } from "./support/files";
import { Player } from "./support/Player";
import { parseReplay } from "./support/replay";
import { serve } from "./support/server";

const kSave = "weaver-shadow/game/save.json";
write("game.html", read(gamePage));

async function store(player: Player, key: string, text: string): Promise<void> {
    await player.frame.evaluate(
        ([name, value]) => {
            localStorage.setItem(name, value);
        },
        [key, text] as const,
    );
}

/** Wins the first corridor of a pack, and leaves from the second. */
async function reachSecondLevel(player: Player): Promise<void> {
    await player.choose("New Game");
    await player.winCorridor();
    await player.choose("Next Level");
}

suite("storage", (test) => {
    const serving = serve();
    after(async () => {
        (await serving).close();
    });
    const url = async (path: string) => `${(await serving).origin}/${path}`;

    test("after a reload, Continue goes on from the same state to the same win", async (profile) => {
        const player = await Player.open(profile, gamePage);
        assert(await player.button("Continue").isDisabled());
        await player.choose("New Game");
        const win = parseReplay(campaignWin(1));
        const cut = win.stretches.findIndex(({ buttons }, index) => index > 10 && buttons.length === 0) + 1;
        await player.play(win.stretches.slice(0, cut));
        const left = await player.status();

        await player.reload();
        assert.equal(await player.focused(), "Continue");
        await player.press("Enter");
        assert.deepEqual(await player.status(), left);
        await player.play(win.stretches.slice(cut));
        assert.equal((await player.status()).hash, win.hash);
    });

    test("a save that the desktop's first release wrote goes on in the page", async (profile) => {
        const player = await Player.open(profile, await url("game.html"));
        await store(player, kSave, read(join(setting("WEAVER_ROOT"), "tests/samples/v1/player/save.json")));
        await player.reload();
        await player.choose("Continue");
        assert.equal((await player.status()).level, "Level 2: Dual Puzzles");
    });

    test("a damaged save is set aside, and never overwritten", async (profile) => {
        const player = await Player.open(profile, await url("game.html"));
        const damaged = '{"format": "weaver-save", "version": 1, "lev';
        await store(player, kSave, damaged);
        await player.reload();
        assert.match(await player.text(), /saved game could not be read/);
        assert(await player.button("Continue").isDisabled());
        await player.choose("New Game");
        const stored = await player.stored();
        assert.equal(stored["weaver-shadow/game/save.damaged-1.json"], damaged);
        assert.match(stored[kSave] ?? "", /level-1/);
    });

    test("an older tab does not roll back a newer one's progress", async (profile) => {
        const levels = [corridor("One"), corridor("Two", 60)];
        exportPack("tabs.html", "Tabs", levels);
        const older = await Player.open(profile, await url("tabs.html"));
        await older.choose("New Game");
        await older.walk(5);
        await older.press("Escape");

        const newer = await Player.open(profile, await url("tabs.html"));
        await newer.choose("Continue");
        await newer.winCorridor();
        await newer.choose("Next Level");
        // Tabs learn of each other's writes a moment later.
        await older.frame.waitForFunction(
            () =>
                Object.keys(localStorage).some(
                    (key) => key.endsWith("/save.json") && localStorage.getItem(key)?.includes("level-2"),
                ),
            null,
            { polling: 20 },
        );
        await newer.page.close();

        await older.choose("Resume");
        await older.walk(5);
        await older.press("Escape");
        assert.match(await older.text(), /Another window has saved/);
        await older.reload();
        await older.choose("Continue");
        assert.equal((await older.status()).level, "Two");
    });

    test("blocked storage says so, and plays on", async (profile) => {
        await profile.addInitScript(() => {
            Object.defineProperty(window, "localStorage", {
                get() {
                    throw new DOMException("Access is denied for this document.", "SecurityError");
                },
            });
        });
        const player = await Player.open(
            profile,
            exportPack("blocked.html", "Blocked", [corridor("One"), corridor("Two", 9)]),
        );
        await reachSecondLevel(player);
        await player.press("Escape");
        assert.match(await player.text(), /could not be written.*block/);
        await player.choose("Main Menu", "Continue");
        assert.equal((await player.status()).level, "Two");
    });

    test("full storage says so, plays on, and saves once there is room", async (profile) => {
        const player = await Player.open(profile, await url("game.html"));
        await player.frame.evaluate(() => {
            for (let size = 1 << 22, count = 0; size >= 1;) {
                try {
                    localStorage.setItem(`other-${String(count++)}`, "x".repeat(size));
                } catch {
                    size >>= 1;
                }
            }
        });
        const countKeys = () => player.frame.evaluate(() => localStorage.length);
        const others = await countKeys();
        await player.choose("New Game");
        await player.walk(30);
        await player.press("Escape");
        assert.match(await player.text(), /could not be written.*full/);
        assert.equal(await countKeys(), others);

        await player.frame.evaluate(() => {
            localStorage.clear();
        });
        await player.choose("Resume");
        await player.press("Escape");
        assert.doesNotMatch(await player.text(), /could not be written/);
        assert(kSave in (await player.stored()));
    });

    test("two packs of one name keep apart on a site, and a revision keeps its saves", async (profile) => {
        const mine = [corridor("Level 1"), corridor("Level 2", 9), corridor("Level 3", 10)];
        exportPack("mine/index.html", "Untitled", mine);
        exportPack("yours/index.html", "Untitled", [corridor("Level 1", 11), corridor("Level 2", 12)]);
        const player = await Player.open(profile, await url("mine/"));
        await reachSecondLevel(player);

        await player.visit(await url("yours/"));
        assert(await player.button("Continue").isDisabled());
        await player.choose("New Game");

        // One revision is uploaded to a new address, and the next renames the pack in place.
        const revised = [corridor("Level 1", 13), ...mine.slice(1), corridor("Level 4", 14)];
        for (const name of ["Untitled", "Named at Last"]) {
            exportPack("upload-2/index.html", name, revised);
            await player.visit(await url("upload-2/index.html"));
            await player.choose("Continue");
            assert.equal((await player.status()).level, "Level 2");
        }
        assert(!(kSave in (await player.stored())));
    });

    test("Play in Browser begins in the level, and leaves storage alone", async (profile) => {
        const page = exportPack("trial.html", "Trial", [corridor("Trial")]);
        write(
            "trial.html",
            withBundleEdited(page, (text) => text.replace('"kind": "pack"', '"kind": "preview"')),
        );
        const player = await Player.open(profile, await url("trial.html"));
        assert.deepEqual([await player.card(), (await player.status()).level], ["", "Trial"]);
        await player.winCorridor();
        await player.reload();
        assert.deepEqual(await player.stored(), {});
    });
});
