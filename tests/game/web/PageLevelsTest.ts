// The page plays as the desktop does: the same hashes, and every shipped level won through its own menus.

import assert from "node:assert/strict";
import { join } from "node:path";

import { suite } from "./support/browser";
import {
    campaignWin,
    corridor,
    gamePage,
    levelsFolder,
    playNatively,
    read,
    scratch,
    shippedPacks,
    weaver,
    write,
} from "./support/files";
import { Player } from "./support/Player";
import { parseReplay } from "./support/replay";

const packs = shippedPacks();
const levelOne = join(levelsFolder, "campaign/level-1.level.json");

/** Clicks the button, and returns the path of the file that it gives. */
async function download(player: Player, button: string): Promise<string> {
    const coming = player.page.waitForEvent("download");
    await player.choose(button);
    const file = await coming;
    const path = join(scratch, file.suggestedFilename());
    await file.saveAs(path);
    assert((await player.text()).includes(file.suggestedFilename()), "the card names the file");
    return path;
}

suite("levels", (test) => {
    test("New Game to Victory, by the keyboard alone", async (profile) => {
        const player = await Player.open(profile, gamePage);
        assert.equal(await player.focused(), "New Game");
        await player.press("Enter");
        const names = ["Level 1: Tutorial", "Level 2: Dual Puzzles", "Level 3: Final Weave"];
        for (const [index, name] of names.entries()) {
            assert.equal((await player.win(campaignWin(index + 1))).level, name);
            assert.equal(await player.focused(), index < 2 ? "Next Level" : "Finish");
            await player.press("Enter");
        }
        assert.equal(await player.card(), "victory");
        assert.match(await player.text(), /Aria and her Shadow crossed the final weave\./);
    });

    test("every stored replay gives the native hashes", async (profile) => {
        const player = await Player.open(profile, gamePage);
        const levels = packs.flatMap((pack) => pack.levels);
        assert(levels.some((level) => level.replays.length > 0));
        for (const level of levels) {
            for (const replay of level.replays) {
                const played = await player.frame.evaluate(
                    ([levelText, replayText]) => window.weaver.replay(levelText, replayText),
                    [read(level.path), read(replay)] as const,
                );
                assert(!("error" in played), JSON.stringify(played));
                const native = playNatively(level.path, replay);
                assert.deepEqual(
                    [replay, played.outcome, played.ticks, played.hash, played.drift],
                    [replay, native.outcome, native.ticks, native.hash, native.firstDrift !== null],
                );
            }
        }
    });

    for (const pack of packs.filter(({ listed, folder }) => listed && folder !== "campaign")) {
        test(`every level of ${pack.name} has a hint, and is won`, async (profile) => {
            const player = await Player.open(profile, gamePage);
            await player.choose("More levels");
            await player.frame.getByRole("button", { name: `${pack.name} 0/` }).click();
            await player.frame
                .getByRole("button", { name: pack.levels[0]?.name ?? "" })
                .first()
                .click();
            for (const level of pack.levels) {
                await player.press("KeyH");
                assert.deepEqual([level.name, await player.card()], [level.name, "hint"]);
                await player.press("Escape");
                assert.equal((await player.win(level.win())).level, level.name);
                await player.press("Enter");
            }
            assert.equal(await player.card(), "victory");
            const records = JSON.parse((await player.stored())["weaver-shadow/game/records.json"] ?? "") as {
                cleared: unknown[];
            };
            assert.equal(records.cleared.length, pack.levels.length);
        });
    }

    test("a diagram and a pack open from files, and a broken one says where it is wrong", async (profile) => {
        const player = await Player.open(profile, gamePage);
        const open = async (card: string, ...files: string[]) => {
            await player.choose("More levels");
            const asking = player.page.waitForEvent("filechooser");
            await player.choose("Open a level or pack…");
            await (await asking).setFiles(files);
            await player.frame.waitForFunction((name) => document.body.dataset["card"] === name, card);
        };
        await open("message", write("broken.level.json", corridor("Broken").replace("platform", "platfrom")));
        assert.match(await player.text(), /broken\.level\.json:1:\d+: .*did you mean `platform`/);
        await player.choose("OK");

        await open("", write("typed.txt", "\uFEFFname: Typed\r\n#####\r\n#@.>#\r\n#####\r\n"));
        assert.equal((await player.status()).level, "Typed");
        await player.winCorridor();

        const levels = ["one.level.json", "two.level.json"];
        const pack = JSON.stringify({ format: "weaver-pack", version: 1, name: "Picked", levels });
        await open("", write("pack.json", pack), ...levels.map((file) => write(file, corridor(file))));
        await player.winCorridor();
        await player.choose("Next Level");
        assert.equal((await player.status()).level, "two.level.json");
    });

    test("a bug report and a file of runs play natively to the page's hashes", async (profile) => {
        const player = await Player.open(profile, gamePage);
        await player.choose("New Game");
        await player.play(parseReplay(campaignWin(1)).stretches.slice(0, 20));
        await player.press("Escape");
        const { ticks, hash } = await player.status();

        await player.choose("Report a bug");
        const note = "Wade </script> & 关卡";
        await player.frame.getByRole("textbox").pressSequentially(note);
        const report = await download(player, "Write Report");
        assert.match(report, /\.report\.json$/);
        assert(read(report).includes(note));
        for (const run of [playNatively(report), playNatively(levelOne, report)])
            assert.deepEqual(
                [run.ticks, run.hash, run.firstDrift, run.levelChanged],
                [ticks, hash, null, false],
            );

        await player.choose("OK");
        const runs = await download(player, "Save my runs");
        assert.equal((weaver("playtest", levelOne, runs) as { runs: number }).runs, 1);
        const [first] = (JSON.parse(read(runs)) as { runs: { replay: object }[] }).runs;
        const run = playNatively(levelOne, write("run.replay.json", JSON.stringify(first?.replay)));
        assert.deepEqual([run.ticks, run.hash, run.firstDrift], [ticks, hash, null]);
    });
});
