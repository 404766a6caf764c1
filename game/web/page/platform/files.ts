import { element } from "../dom";
import type { Program } from "../wasm/Program";

export function download(fileName: string, text: string): void {
    const link = element("a", "");
    link.download = fileName;
    link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    link.click();
    // The browser may first ask where to put it.
    setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}

/** Null if it cannot be read. Unlike `File.text`, a FileReader goes by a byte-order mark. */
function textOf(file: File): Promise<string | null> {
    return new Promise((resolve) => {
        const reader = new FileReader();
        reader.onloadend = () => resolve(typeof reader.result === "string" ? reader.result : null);
        reader.readAsText(file);
    });
}

async function open(program: Program, files: File[]): Promise<void> {
    const { mostFileBytes } = program.constants;
    const texts = await Promise.all(
        files.map(async (file) => (file.size > mostFileBytes ? null : textOf(file))),
    );
    program.send((game) => {
        for (const [index, { name }] of files.entries())
            game.addFile(program.give(name), program.give(texts[index] ?? null));
        game.openFiles();
    });
}

/** Lets the player pick a level, or a pack.json with its levels, and plays that. */
export function chooseFiles(program: Program): void {
    // Safari drops an input that is not in the document before it has answered.
    document.getElementById("files")?.remove();
    const input = Object.assign(element("input", ""), {
        id: "files",
        type: "file",
        accept: ".json,.txt",
        multiple: true,
        hidden: true,
    });
    input.onchange = () => void open(program, Array.from(input.files ?? []));
    document.body.append(input);
    input.click();
}
