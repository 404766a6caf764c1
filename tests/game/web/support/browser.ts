import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { type Browser, type BrowserContext, type BrowserContextOptions, chromium } from "playwright-core";

import { setting } from "./files";

export const desktop: BrowserContextOptions = { viewport: { width: 960, height: 540 } };

export function phone(width: number, height: number): BrowserContextOptions {
    return { viewport: { width, height }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
}

/** Chromium with software WebGL, and no way to any host but the loopback. */
export function launch(...flags: string[]): Promise<Browser> {
    return chromium.launch({
        executablePath: setting("WEAVER_CHROMIUM"),
        args: [
            "--disable-quic",
            "--disable-sync",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            "--use-angle=swiftshader-webgl",
            "--enable-unsafe-swiftshader",
            ...flags,
        ],
    });
}

/** A case has a profile of its own. It fails if a page throws, logs an error, or asks for anything but itself. */
type Case = (
    name: string,
    body: (profile: BrowserContext) => Promise<void>,
    device?: BrowserContextOptions,
) => void;

async function runCase(browser: Browser, device: BrowserContextOptions, body: Parameters<Case>[1]) {
    const profile = await browser.newContext(device);
    // This only ends a case that has gone wrong. Nothing is timed.
    profile.setDefaultTimeout(Number(process.env["WEAVER_PAGE_PATIENCE"] ?? 120) * 1000);
    const faults: string[] = [];
    profile.on("weberror", (error) => faults.push(`uncaught: ${String(error.error().stack)}`));
    profile.on("console", (message) => {
        if (message.type() === "error") faults.push(`logged: ${message.text()}`);
    });
    profile.on("request", (request) => {
        if (!request.isNavigationRequest() && !/^(blob|data):/.test(request.url()))
            faults.push(`asked for: ${request.url()}`);
    });
    profile.on("dialog", (dialog) => {
        faults.push(`a dialog: ${dialog.message()}`);
        void dialog.dismiss();
    });
    try {
        await body(profile);
    } finally {
        await profile.close();
    }
    assert.deepEqual(faults, []);
}

/** Cases that share one browser, which is started with those flags. WEAVER_PAGE_CASES picks cases by name. */
export function suite(name: string, declare: (test: Case) => void, ...flags: string[]): void {
    const wanted = new RegExp(process.env["WEAVER_PAGE_CASES"] ?? "");
    void describe(name, () => {
        let browser: Promise<Browser> | undefined;
        after(async () => (await browser)?.close());
        declare((title, body, device = desktop) => {
            if (wanted.test(title))
                void it(title, async () => runCase(await (browser ??= launch(...flags)), device, body));
        });
    });
}
