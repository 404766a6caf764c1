// Fingers, gamepads, sound, a hidden tab, and graphics that are lost or missing.

import assert from "node:assert/strict";

import { phone, suite } from "./support/browser";
import { fingersOf, padOf, plugInPad } from "./support/devices";
import { campaignWin, corridor, exportPack, gamePage } from "./support/files";
import { Player } from "./support/Player";
import { parseReplay } from "./support/replay";

declare global {
    interface Window {
        speakers: AudioContext[];
    }
}

suite("devices", (test) => {
    for (const [way, width, height] of [
        ["upright", 390, 844],
        ["on its side", 844, 390],
    ] as const) {
        test(
            `Level 1 is won by touch alone, on a phone ${way}`,
            async (profile) => {
                const player = await Player.open(profile, gamePage);
                await player.button("New Game").tap();
                const circles = (await player.status()).touch;
                for (const { x, y, radius } of circles)
                    assert(
                        radius >= 20 &&
                            x >= radius &&
                            y >= radius &&
                            x + radius <= width &&
                            y + radius <= height,
                    );

                player.device = await fingersOf(player.page);
                assert.equal((await player.win(campaignWin(1))).hash, parseReplay(campaignWin(1)).hash);
                await player.button("Next Level").tap();
                assert.equal((await player.status()).level, "Level 2: Dual Puzzles");

                const pause = circles.find(({ button }) => button === "pause");
                assert(pause);
                await player.page.touchscreen.tap(pause.x, pause.y);
                assert.equal(await player.card(), "paused");
            },
            phone(width, height),
        );
    }

    test(
        "fingers neither scroll, zoom nor select",
        async (profile) => {
            const player = await Player.open(profile, gamePage);
            await player.button("New Game").tap();
            const session = await profile.newCDPSession(player.page);
            const drag = async (fingersAt: (step: number) => { x: number; y: number; id: number }[]) => {
                await session.send("Input.dispatchTouchEvent", {
                    type: "touchStart",
                    touchPoints: fingersAt(0),
                });
                for (let step = 1; step <= 6; ++step)
                    await session.send("Input.dispatchTouchEvent", {
                        type: "touchMove",
                        touchPoints: fingersAt(step),
                    });
                await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
            };
            await drag((step) => [{ x: 200, y: 600 - 60 * step, id: 0 }]);
            const pinch = (step: number) => [
                { x: 180 - 25 * step, y: 150, id: 0 },
                { x: 210 + 25 * step, y: 150, id: 1 },
            ];
            await drag(pinch);
            await player.press("Escape");
            await drag(pinch);
            await player.button("Resume").tap();
            await player.page.touchscreen.tap(200, 400);
            await player.page.touchscreen.tap(200, 400);
            const view = () => [
                scrollX,
                scrollY,
                visualViewport?.scale,
                getSelection()?.toString(),
                innerWidth,
            ];
            assert.deepEqual(await player.frame.evaluate(view), [0, 0, 1, "", 390]);
            assert.equal(await player.card(), "");
        },
        phone(390, 844),
    );

    test("a mouse and keys get no circles, and a tap within one tick counts", async (profile) => {
        const player = await Player.open(profile, gamePage);
        const hashAfter = async (...keys: string[]) => {
            await player.advance(30);
            await player.press(...keys);
            await player.advance(5);
            return (await player.status()).hash;
        };
        await player.choose("New Game");
        assert.deepEqual((await player.status()).touch, []);
        const standing = await hashAfter();
        await player.press("Escape");
        await player.choose("Restart Level");
        assert.notEqual(await hashAfter("ArrowUp"), standing);
    });

    test("by the browser's own clock, a level is won, and the card after it draws no more", async (profile) => {
        const player = await Player.open(profile, exportPack("live.html", "Live", [corridor("Live", 6)]));
        await player.frame.evaluate(() => {
            window.weaver.releaseClock();
        });
        await player.press("Enter");
        await player.page.keyboard.down("KeyD");
        await player.button("Retry").waitFor();
        assert.equal((await player.status()).outcome, "win");
        const framesAskedFor = await player.frame.evaluate(async () => {
            const request = requestAnimationFrame.bind(window);
            let count = 0;
            for (let frame = 0; frame < 3; ++frame) await new Promise(request);
            window.requestAnimationFrame = (work) => (++count, request(work));
            for (let frame = 0; frame < 3; ++frame) await new Promise(request);
            return count;
        });
        assert.equal(framesAskedFor, 0);
    });

    test("full screen is entered from Settings, and leaving it pauses", async (profile) => {
        const player = await Player.open(profile, gamePage);
        await player.choose("Settings");
        await player.press("ArrowDown", "ArrowRight");
        await player.frame.getByRole("slider", { name: "Full screen" }).getByText("On").waitFor();
        await player.choose("Back", "New Game");
        await player.frame.evaluate(() => document.exitFullscreen());
        await player.button("Resume").waitFor();
    });

    test("a gamepad works the menus, wins Level 1, and pauses when it is unplugged", async (profile) => {
        await plugInPad(profile);
        const player = await Player.open(profile, gamePage);
        player.device = padOf(player.page);
        const tap = async (button: string) => {
            for (const buttons of [[button], []]) {
                await player.device.hold(buttons);
                await player.advance(0);
            }
        };
        await player.advance(0);
        await tap("down");
        assert.equal(await player.focused(), "Quit");
        await tap("up");
        await tap("jump");
        assert.equal((await player.win(campaignWin(1))).hash, parseReplay(campaignWin(1)).hash);
        await tap("jump");
        await tap("start");
        assert.equal(await player.card(), "paused");
        await tap("start");
        assert.equal(await player.card(), "");
        await player.walk(5);
        await player.frame.evaluate(() => (window.pad.connected = false));
        await player.advance(1);
        assert.equal(await player.card(), "paused");
    });

    test("sound starts at the first gesture, and not before", async (profile) => {
        await profile.addInitScript(() => {
            window.speakers = [];
            window.AudioContext = class extends AudioContext {
                constructor(options?: AudioContextOptions) {
                    super(options);
                    window.speakers.push(this);
                }
            };
        });
        const player = await Player.open(profile, gamePage);
        assert.equal(await player.frame.evaluate(() => window.speakers.length), 0);
        await player.press("Enter");
        await player.frame.waitForFunction(() => window.speakers[0]?.state === "running");
        const heard = await player.frame.evaluateHandle(() => {
            const peaks: number[] = [];
            AudioBufferSourceNode.prototype.start = function (this: AudioBufferSourceNode) {
                peaks.push(this.buffer?.getChannelData(0).reduce((peak, one) => Math.max(peak, one)) ?? 0);
            };
            return peaks;
        });
        await player.advance(30);
        await player.press("KeyW");
        await player.advance(2);
        const peaks = await heard.jsonValue();
        assert(peaks.length === 1 && peaks.every((peak) => peak > 0.01 && peak <= 1), String(peaks));
    });

    test("a hidden tab pauses, saves and lets go of the keys", async (profile) => {
        const player = await Player.open(profile, gamePage);
        await player.choose("New Game");
        await player.walk(20);
        await player.advance(30);
        const released = (await player.status()).hash;
        await player.press("Escape");
        await player.choose("Restart Level");

        await player.page.keyboard.down("KeyD");
        await player.advance(20);
        const before = await player.stored();
        await player.setHidden(true);
        await player.advance(600);
        assert.deepEqual([await player.card(), (await player.status()).ticks], ["paused", 20]);
        assert.notDeepEqual(await player.stored(), before);
        await player.setHidden(false);
        await player.choose("Resume");
        await player.advance(30);
        assert.equal((await player.status()).hash, released);
    });

    test("a lost WebGL context comes back with the same picture", async (profile) => {
        const player = await Player.open(profile, gamePage);
        await player.choose("New Game");
        await player.walk(40);
        await player.advance(600);
        const before = await player.picture();
        const canvas = player.frame.locator("canvas").first();
        await canvas.evaluate(async (element: HTMLCanvasElement) => {
            const loser = element.getContext("webgl2")?.getExtension("WEBGL_lose_context");
            const next = (event: string) =>
                new Promise((resolve) => {
                    element.addEventListener(event, () => setTimeout(resolve), { once: true });
                });
            loser?.loseContext();
            await next("webglcontextlost");
            window.weaver.draw();
            loser?.restoreContext();
            await next("webglcontextrestored");
        });
        assert.equal(await player.card(), "paused");
        await player.press("Escape");
        assert(before.equals(await player.picture()));
        await player.walk(30);
        assert(!before.equals(await player.picture()));
    });
});

suite(
    "no WebGL",
    (test) => {
        test("the page says that it needs WebGL", async (profile) => {
            const player = await Player.open(profile, gamePage);
            assert.equal(await player.card(), "failure");
            assert.match(await player.text(), /WebGL/);
        });
    },
    "--disable-3d-apis",
);
