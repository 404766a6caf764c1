import type { Card, CardState } from "./cards/Card";
import { byId, element } from "./dom";
import { fontOf } from "./picture/Typesetter";
import { chooseFiles, download } from "./platform/files";
import type { Shell } from "./Shell";
import type { TextOut } from "./wasm/Exports";
import type { Host } from "./wasm/Host";

const kMostToastsKept = 4;

/** The local time: "2024-03-09-174502". */
function timeStamp(): string {
    const now = new Date();
    const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
    return local.slice(0, 19).replace("T", "-").replaceAll(":", "");
}

function announce(toast: string): void {
    const log = byId("toasts", HTMLElement);
    log.append(element("p", "", toast));
    if (log.childElementCount > kMostToastsKept) log.firstElementChild?.remove();
}

/** Answers each call of the C++ with the part of the shell whose job it is. */
export function hostOf(shell: Shell): Host {
    const { program, typesetter, storage, cards } = shell;
    const read = program.read.bind(program);
    const give = program.give.bind(program);
    /** For a call that may lead back into the C++. */
    const later =
        <Values extends number[]>(task: (...values: Values) => void) =>
        (...values: Values) => {
            program.afterwards(() => task(...values));
        };
    const parse = (json: TextOut): unknown => JSON.parse(read(json));

    return {
        nanoseconds: () => shell.clock.now(),
        timeStamp: () => give(timeStamp()),
        log: (message) => console.warn(read(message)),

        readStored: (key) => give(storage.read(read(key))),
        writeStored: (key, text) => give(storage.write(read(key), read(text))),
        removeStored: (key) => give(storage.write(read(key), null)),
        storeInMemory: () => storage.useMemory(),
        download: (fileName, text) => download(read(fileName), read(text)),

        measureText: (text, face, size, measured) =>
            program.view(Float64Array, measured, 3).set(typesetter.measure(read(text), fontOf(face, size))),
        wrapText: (text, face, size, width) =>
            give(typesetter.wrap(read(text), fontOf(face, size), width).join("\n")),
        elideText: (text, face, size, width) => give(typesetter.elide(read(text), fontOf(face, size), width)),
        capitals: (text) => give(read(text).toUpperCase()),
        letters: (text, face, size, letters) => {
            const { id, width, height } = shell.renderer.letters.lettersOf(read(text), fontOf(face, size));
            program.view(Int32Array, letters, 3).set([id, width, height]);
        },

        showCard: (json, overLevel) => {
            const card = parse(json) as Card | null;
            if (card) byId("toasts", HTMLElement).replaceChildren();
            program.afterwards(() => cards.show(card ?? undefined, overLevel === 1));
            shell.frames.invalidate();
        },
        refreshCard: (json) => {
            const state = parse(json) as CardState;
            program.afterwards(() => cards.refresh(state));
        },
        commandCard: later((command) => {
            shell.speaker.wake();
            cards.obey(command);
        }),
        requestFrame: () => shell.frames.invalidate(),
        sound: (cue, volume) => shell.speaker.play(cue, volume),
        announce: (toast) => announce(read(toast)),
        describeHud: (hud) => (byId("hud", HTMLElement).textContent = read(hud)),

        setTitle: (title) => (document.title = read(title)),
        fillsScreen: () => shell.fullScreen.active,
        fillScreen: later((fill) => shell.fullScreen.set(fill === 1)),
        keepAwake: (awake) => shell.wakeLock.set(awake === 1),
        chooseFiles: later(() => chooseFiles(program)),
        licences: () => give(byId("notices", HTMLTemplateElement).content.textContent),
        prefersReducedMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
    };
}
