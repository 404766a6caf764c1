// The cards are real elements, which a keyboard and a screen reader can use.

import assert from "node:assert/strict";

import { phone, suite } from "./support/browser";
import { campaignWin, corridor, exportPack, gamePage, levelsFolder, read } from "./support/files";
import { Player } from "./support/Player";

/** Fails unless the card is a named dialog that has the focus, whose controls have names and fit the width. */
async function checkCard(player: Player, name: string): Promise<void> {
    assert.equal(await player.card(), name);
    const tree = await player.frame.locator("body").ariaSnapshot();
    assert.match(tree, /- '?dialog "/, tree);
    assert.doesNotMatch(tree, /- (button|textbox|slider|spinbutton|tab|img)(:| \[|$)/m, tree);
    const faults = await player.frame.getByRole("dialog").evaluate((dialog) => {
        const outside = Array.from(dialog.querySelectorAll("button, input, h1, h2, p")).filter((element) => {
            const { left, right } = element.getBoundingClientRect();
            return left < 0 || right > innerWidth;
        });
        return [
            ...outside.map((one) => one.textContent),
            ...(dialog.contains(document.activeElement) ? [] : ["no focus"]),
        ];
    });
    assert.deepEqual(faults, [], name);
}

async function visitEveryCard(player: Player): Promise<void> {
    await checkCard(player, "main-menu");
    for (const [button, card] of [
        ["More levels", "more-levels"],
        ["Settings", "settings"],
        ["About", "about"],
        ["Quit", "message"],
    ] as const) {
        await player.choose(button);
        await checkCard(player, card);
        await player.press("Escape");
    }
    await player.choose("Settings", "Gamepad: Buttons…");
    await checkCard(player, "gamepad");
    await player.choose("Back", "Back", "New Game");
    await player.press("Escape");
    await checkCard(player, "paused");
    await player.choose("Trails and marks");
    await checkCard(player, "legend");
    await player.choose("Back", "Hint");
    await checkCard(player, "hint");
    await player.press("Escape");
    await player.choose("Report a bug");
    await checkCard(player, "bug-report");
    await player.choose("Cancel", "Resume");
    await player.win(campaignWin(1));
    await checkCard(player, "results");
    await player.choose("Main Menu", "New Game");
    await checkCard(player, "question");
}

suite("menus", (test) => {
    test("every card has roles and names", async (profile) => {
        await visitEveryCard(await Player.open(profile, gamePage));
    });

    test(
        "every card fits a small phone",
        async (profile) => {
            await visitEveryCard(await Player.open(profile, gamePage));
        },
        phone(320, 568),
    );

    test(
        "a phone on its side shows all of the pause card and the results, with the medals",
        async (profile) => {
            const player = await Player.open(profile, gamePage);
            const hidden = () =>
                player.frame.locator("#cards").evaluate((cards) => cards.scrollHeight - cards.clientHeight);
            await player.choose("More levels", /First Echo/);
            await player.press("Escape");
            assert.equal(await hidden(), 0);
            await player.choose("Resume");
            await player.win(read(`${levelsFolder}/echoes/first-echo.replays/win.replay.json`));
            assert(await player.frame.getByRole("img", { name: /^Medals/ }).isVisible());
            assert.equal(await hidden(), 0);
        },
        phone(750, 340),
    );

    test("arrows, Tab, Enter, Space and Esc work the main menu", async (profile) => {
        const player = await Player.open(profile, gamePage);
        assert(await player.frame.getByRole("heading", { name: "Weaver Shadow", exact: true }).isVisible());
        await player.press("ArrowDown");
        assert.equal(await player.focused(), "Quit");
        await player.press("Space");
        assert.match(await player.text(), /unavailable in a browser/);
        await player.press("Escape");
        await player.button("Quit").focus();
        await player.press("Tab");
        assert.equal(await player.focused(), "More levels");
        await player.press("Enter");
        assert.equal(await player.card(), "more-levels");
        assert.doesNotMatch(await player.text(), /Examples/);
    });

    test("settings and a new key are changed by the keyboard, and outlast a reload", async (profile) => {
        const player = await Player.open(profile, gamePage);
        await player.choose("Settings");
        await player.press("ArrowLeft");
        await player
            .button(/^Move right/)
            .first()
            .focus();
        await player.press("Enter", "KeyK");
        const settings = JSON.parse((await player.stored())["weaver-shadow/game/settings.json"] ?? "") as {
            format: string;
            volume: number;
        };
        assert.deepEqual([settings.format, settings.volume], ["weaver-settings", 70]);

        await player.reload();
        const hashAfter = async (key: string) => {
            await player.page.keyboard.down(key);
            await player.advance(20);
            await player.page.keyboard.up(key);
            const { hash } = await player.status();
            await player.press("Escape");
            await player.choose("Restart Level");
            return hash;
        };
        await player.choose("New Game");
        const walked = await hashAfter("ArrowRight");
        assert.equal(await hashAfter("KeyK"), walked);
        assert.notEqual(await hashAfter("KeyD"), walked);
    });

    test("hints come in three steps, and the guide can be taken over", async (profile) => {
        const player = await Player.open(profile, exportPack("hints.html", "Hints", [corridor("Long", 40)]));
        await player.choose("New Game");
        await player.press("KeyH");
        assert.match(await player.text(), /You can walk there/);
        assert.equal(await player.button("Watch the Guide").count(), 0);
        await player.choose("Show Where to Start");
        await player.press("KeyH");
        await player.choose("Watch the Guide");
        await player.advance(1200);
        assert.equal(await player.card(), "guide");

        // So short a walk wins only from where the guide has come to.
        await player.choose("Watch Again");
        await player.advance(240);
        await player.walk(200);
        assert.equal((await player.status()).outcome, "win");
    });

    test("a pack that turns hints off gives none", async (profile) => {
        const page = exportPack("no-hints.html", "No hints", [corridor("One")], { hints: false });
        const player = await Player.open(profile, page);
        await player.choose("New Game");
        await player.press("Escape");
        assert(await player.button("Resume").isVisible());
        assert.equal(await player.button("Hint").count(), 0);
    });

    test("the notices of the libraries are in the page, and can be read from its menu", async (profile) => {
        const player = await Player.open(profile, gamePage);
        await player.choose("About", "Licences");
        const text = await player.text();
        for (const holder of [
            /three\.js authors/i,
            /Erin Catto/,
            /Victor Zverovich/,
            /Niels Lohmann/,
            /fast_float/,
            /LLVM/,
            /wasi-libc/,
        ])
            assert.match(text, holder);
    });
});
