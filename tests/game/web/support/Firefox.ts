import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type Socket, connect } from "node:net";
import { dirname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

import { read, scratch, write } from "./files";

/** Marionette turns off updates and telemetry by itself. These keep the rest of Firefox off the network. */
const kPreferences = {
    "marionette.port": 0,
    "network.dns.disabled": true,
    "network.manage-offline-status": false,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "dom.push.connection.enabled": false,
    "browser.region.network.url": "",
    "browser.safebrowsing.update.enabled": false,
    "extensions.getAddons.cache.enabled": false,
    "media.gmp-manager.updateEnabled": false,
    "messaging-system.rsexperimentloader.enabled": false,
    "webgl.force-enabled": true,
    "browser.download.folderList": 2,
    "browser.download.dir": join(scratch, "downloads"),
    "browser.download.alwaysOpenPanel": false,
};

type Answer = [kind: 1, id: number, error: object | null, result: { value?: unknown } | null];

/** Firefox on a new profile, driven through Marionette, since Playwright needs a build of its own. */
export class Firefox {
    private received = Buffer.alloc(0);

    private constructor(
        private readonly program: ChildProcess,
        private readonly chunks: AsyncIterator<Buffer, undefined>,
        private readonly socket: Socket,
    ) {}

    static async start(): Promise<Firefox> {
        const lines = Object.entries(kPreferences).map(
            (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`,
        );
        const profile = dirname(write("firefox/user.js", lines.join("\n")));
        const name = process.env["WEAVER_FIREFOX"] ?? "firefox-esr";
        const program = spawn(name, ["--marionette", "--no-remote", "--profile", profile], {
            stdio: "ignore",
        });
        await once(program, "spawn");
        process.on("exit", () => program.kill());
        const portFile = join(profile, "MarionetteActivePort");
        while (!existsSync(portFile) || !read(portFile)) {
            if (program.exitCode !== null) throw new Error(`${name} ended at once; it needs a display`);
            await pause(100);
        }
        const socket = connect(Number(read(portFile)), "127.0.0.1");
        const firefox = new Firefox(program, socket[Symbol.asyncIterator](), socket);
        await firefox.receive();
        await firefox.send("WebDriver:NewSession");
        await firefox.send("WebDriver:SetTimeouts", { script: 120_000 });
        return firefox;
    }

    /** A message is its length in bytes, a colon, and JSON. */
    private async receive(): Promise<unknown> {
        for (;;) {
            const start = this.received.indexOf(":") + 1;
            const end = start + Number(this.received.subarray(0, start - 1).toString());
            if (start > 0 && this.received.length >= end) {
                const message = this.received.subarray(start, end).toString();
                this.received = this.received.subarray(end);
                return JSON.parse(message);
            }
            const { value } = await this.chunks.next();
            if (!value) throw new Error("Firefox has gone");
            this.received = Buffer.concat([this.received, value]);
        }
    }

    async send(command: string, parameters: object = {}): Promise<unknown> {
        const message = JSON.stringify([0, 1, command, parameters]);
        this.socket.write(`${String(Buffer.byteLength(message))}:${message}`);
        const [, , error, result] = (await this.receive()) as Answer;
        if (error) throw new Error(`${command}: ${JSON.stringify(error)}`);
        return result?.value;
    }

    /** Calls the function in the page. It may use nothing but its arguments. */
    async evaluate<Given extends unknown[], Value>(
        work: (...given: Given) => Value,
        ...args: Given
    ): Promise<Awaited<Value>> {
        const script = `return (${work.toString()})(...arguments)`;
        return (await this.send("WebDriver:ExecuteScript", { script, args })) as Awaited<Value>;
    }

    /** `key` is as WebDriver spells it. */
    async setKey(key: string, down: boolean): Promise<void> {
        const actions = [{ type: down ? "keyDown" : "keyUp", value: key }];
        await this.send("WebDriver:PerformActions", { actions: [{ type: "key", id: "keys", actions }] });
    }

    async click(label: string): Promise<void> {
        const value = `//button[normalize-space() = "${label}"]`;
        const found = (await this.send("WebDriver:FindElement", { using: "xpath", value })) as Record<
            string,
            string
        >;
        await this.send("WebDriver:ElementClick", { id: Object.values(found)[0] });
    }

    async close(): Promise<void> {
        const ended = once(this.program, "exit");
        await this.send("Marionette:Quit");
        this.socket.destroy();
        await ended;
    }
}
