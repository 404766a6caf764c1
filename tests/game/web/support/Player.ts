import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import type { BrowserContext, Frame, Locator, Page } from "playwright-core";

import type { Probe, Status } from "../../../../game/web/page/probe";
import { type Device, keyboardOf } from "./devices";
import { type Stretch, parseReplay, stretchesOf } from "./replay";

/** Long enough for the card that follows a win. */
const kTicksToSettle = 240;

/** A game in it has its clock held before its first frame, so nothing is played or drawn unasked. */
async function newTab(profile: BrowserContext): Promise<Page> {
    const page = await profile.newPage();
    await page.addInitScript(() => {
        let probe: Probe | undefined;
        Object.defineProperty(window, "weaver", {
            get: () => probe,
            set(value: Probe) {
                (probe = value).holdClock();
            },
        });
    });
    return page;
}

/** Works one page of the game as a player does. Its clock stands still unless `advance` moves it. */
export class Player {
    device: Device;

    private constructor(
        readonly page: Page,
        public frame: Frame,
    ) {
        this.device = keyboardOf(page);
    }

    /** Opens a URL or a file in a new tab, and waits for the first card. */
    static async open(profile: BrowserContext, place: string): Promise<Player> {
        const page = await newTab(profile);
        const player = new Player(page, page.mainFrame());
        await player.visit(place);
        return player;
    }

    /** Opens a page that has the game in its only iframe. */
    static async openFramed(profile: BrowserContext, url: string): Promise<Player> {
        const page = await newTab(profile);
        await page.goto(url);
        const [frame] = page.mainFrame().childFrames();
        assert(frame);
        const player = new Player(page, frame);
        await player.ready();
        return player;
    }

    async visit(place: string): Promise<void> {
        await this.page.goto(place.startsWith("/") ? pathToFileURL(place).href : place);
        await this.ready();
    }

    async reload(): Promise<void> {
        await this.page.reload();
        await this.ready();
    }

    private async ready(): Promise<void> {
        await this.frame.waitForFunction(() => "card" in document.body.dataset, null, { polling: 20 });
    }

    /** The name of the card that shows, or "" in play. */
    card(): Promise<string | undefined> {
        return this.frame.evaluate(() => document.body.dataset["card"]);
    }

    /** All the text that shows, but for what is drawn in the picture. */
    text(): Promise<string> {
        return this.frame.evaluate(() => document.body.innerText);
    }

    focused(): Promise<string> {
        return this.frame.evaluate(() => document.activeElement?.textContent ?? "");
    }

    status(): Promise<Status> {
        return this.frame.evaluate(() => window.weaver.status());
    }

    /** All of localStorage. */
    stored(): Promise<Record<string, string>> {
        return this.frame.evaluate(() => Object.fromEntries(Object.entries<string>(localStorage)));
    }

    button(name: string | RegExp): Locator {
        return this.frame.getByRole("button", { name, exact: true });
    }

    /** Clicks each button in turn. */
    async choose(...names: (string | RegExp)[]): Promise<void> {
        for (const name of names) await this.button(name).click();
    }

    async press(...keys: string[]): Promise<void> {
        for (const key of keys) await this.page.keyboard.press(key);
    }

    async advance(ticks: number): Promise<void> {
        await this.frame.evaluate((count) => {
            window.weaver.advance(count);
        }, ticks);
    }

    /** Holds each stretch's buttons on the device for its ticks, and then lets go. */
    async play(stretches: Stretch[]): Promise<void> {
        for (const { ticks, buttons } of stretches) {
            await this.device.hold(buttons);
            await this.advance(ticks);
        }
        await this.device.hold([]);
    }

    walk(ticks: number): Promise<void> {
        return this.play(stretchesOf(`${String(ticks)} right`));
    }

    /** Plays a stored win, and waits for the results. Returns how the run ended. */
    async win(replayText: string): Promise<Status> {
        const replay = parseReplay(replayText);
        await this.play(replay.stretches);
        const status = await this.status();
        assert.deepEqual([status.level, status.outcome, status.ticks], [status.level, "win", replay.ticks]);
        await this.settle();
        return status;
    }

    async winCorridor(): Promise<void> {
        await this.walk(300);
        await this.settle();
    }

    private async settle(): Promise<void> {
        await this.advance(kTicksToSettle);
        assert.equal(await this.card(), "results");
    }

    /** Draws a frame, and returns the screen as a PNG. */
    async picture(): Promise<Buffer> {
        await this.frame.evaluate(() => window.weaver.draw());
        return this.page.screenshot({ animations: "disabled" });
    }

    /** Tells the page that its tab has been hidden or shown. A headless browser has no tabs to switch. */
    async setHidden(hidden: boolean): Promise<void> {
        await this.frame.evaluate((value) => {
            Object.defineProperties(document, {
                hidden: { value, configurable: true },
                visibilityState: { value: value ? "hidden" : "visible", configurable: true },
            });
            document.dispatchEvent(new Event("visibilitychange"));
        }, hidden);
    }
}
