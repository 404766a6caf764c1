// Keys and fingers go through the browser's own input, so the page gets trusted events. The gamepad is a mock.

import assert from "node:assert/strict";
import type { BrowserContext, Page } from "playwright-core";

export interface Device {
    /** Holds these buttons, as a replay names them, and no others. */
    hold: (buttons: string[]) => Promise<void>;
}

/** A device that is told of each button as it goes down or up. */
export function deviceOf(
    change: (button: string, down: boolean, held: string[]) => Promise<unknown>,
): Device {
    let held: string[] = [];
    return {
        async hold(buttons) {
            for (const button of held.filter((one) => !buttons.includes(one))) {
                held = held.filter((one) => one !== button);
                await change(button, false, held);
            }
            for (const button of buttons.filter((one) => !held.includes(one))) {
                held = [...held, button];
                await change(button, true, held);
            }
        },
    };
}

export function lookUp<Value>(table: Record<string, Value>, button: string): Value {
    const value = table[button];
    assert(value !== undefined, `this device has no \`${button}\``);
    return value;
}

const kKeys = {
    left: "ArrowLeft",
    right: "KeyD",
    jump: "KeyW",
    swap: "Space",
    act: "KeyF",
    mirror: "KeyM",
    respawn: "KeyR",
};

export function keyboardOf(page: Page): Device {
    return deviceOf((button, down) => page.keyboard[down ? "down" : "up"](lookUp(kKeys, button)));
}

/** A finger for each button that is held, on its circle. */
export async function fingersOf(page: Page): Promise<Device> {
    const session = await page.context().newCDPSession(page);
    const circles = (await page.evaluate(() => window.weaver.status())).touch;
    const fingers = Object.fromEntries(circles.map(({ button, x, y }, id) => [button, { x, y, id }]));
    return deviceOf((button, down, held) =>
        session.send("Input.dispatchTouchEvent", {
            type: down ? "touchStart" : "touchEnd",
            touchPoints: (down ? held : [button]).map((one) => lookUp(fingers, one)),
        }),
    );
}

/** By the W3C's standard layout. */
const kPadButtons = { jump: 0, swap: 1, act: 2, mirror: 3, start: 9, up: 12, down: 13, left: 14, right: 15 };

interface MockPad {
    connected: boolean;
    axes: number[];
    buttons: { pressed: boolean; value: number }[];
}

declare global {
    interface Window {
        pad: MockPad;
    }
}

/** Gives each later page of the profile one gamepad, which a test works through `window.pad`. */
export async function plugInPad(profile: BrowserContext): Promise<void> {
    await profile.addInitScript(() => {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
        const id = "Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)";
        const pad = { id, index: 0, mapping: "standard", connected: true, axes: [0, 0, 0, 0], buttons };
        window.pad = pad;
        navigator.getGamepads = () => [pad.connected ? (pad as unknown as Gamepad) : null];
    });
}

export function padOf(page: Page): Device {
    return deviceOf((button, down) =>
        page.evaluate(
            ({ index, pressed }) => (window.pad.buttons[index] = { pressed, value: Number(pressed) }),
            { index: lookUp(kPadButtons, button), pressed: down },
        ),
    );
}
