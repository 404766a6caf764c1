// The notices of all that is compiled or bundled into the page, as plain text.

import { readFileSync } from "node:fs";

/** By the Debian package whose copyright file has its notices. */
const kPackages = {
    "libfmt-dev": "{fmt}",
    "nlohmann-json3-dev": "JSON for Modern C++",
    "libexpected-dev": "tl::expected",
    "libfast-float-dev": "fast_float",
    "libc++-19-dev-wasm32": "libc++, libc++abi and compiler-rt, of the LLVM project",
    "wasi-libc": "wasi-libc",
};
/** A copyright file also covers these parts of a library's sources, none of which is in the page. */
const kNotInPage =
    /^(debian|docs?|support|tests?|tools|cmake|benchmarks?|third_party|llvm|lld|lldb|clang[\w-]*|polly|openmp|compiler-rt\/lib\/BlocksRuntime)\/|\/(arch|crypt|regex|setjmp|arm)\//;

/** With each paragraph on one line, so that it wraps to any screen. */
function reflowed(text: string): string {
    const paragraphs = text.trim().split(/\n\s*\.?\s*\n/);
    return paragraphs.map((paragraph) => paragraph.trim().replace(/\s+/g, " ")).join("\n\n");
}

/** One field of a stanza in Debian's machine-readable format. */
function fieldOf(stanza: string, name: string): string {
    return new RegExp(`^${name}:(.*(\\n[ \\t].*)*)`, "m").exec(stanza)?.[1]?.trim() ?? "";
}

function noticeOf(debianPackage: string): string {
    const copyright = readFileSync(`/usr/share/doc/${debianPackage}/copyright`, "utf8");
    const stanzas = copyright.split(/\n{2,}/);
    const nameOf = (stanza: string) => fieldOf(stanza, "License").split("\n")[0] ?? "";
    const used = stanzas.filter((stanza) =>
        fieldOf(stanza, "Files")
            .split(/\s+/)
            .some((files) => files !== "" && !kNotInPage.test(files)),
    );
    // Debian also allows plain prose.
    if (used.length === 0) return reflowed(copyright);
    const names = used.flatMap((stanza) => nameOf(stanza).split(/,? (?:or|and) /));
    const texts = stanzas.filter((stanza) => stanza.startsWith("License:") && names.includes(nameOf(stanza)));
    const parts = [...used, ...texts].map((stanza) => {
        const holders = fieldOf(stanza, "Copyright").replace(/\s*\n\s*/g, "; ");
        const licence = reflowed(fieldOf(stanza, "License").replace("\n", "\n\n"));
        return holders === "" ? `The text of ${licence}` : `Copyright ${holders}\nLicence: ${licence}`;
    });
    return [...new Set(parts)].join("\n\n");
}

export function gatherNotices(box2dSources: string): string {
    const fileText = (path: string) => reflowed(readFileSync(path, "utf8"));
    const notices = [
        ["three.js", fileText("node_modules/three/LICENSE")],
        ["Box2D", fileText(`${box2dSources}/LICENSE`)],
        ...Object.entries(kPackages).map(([debianPackage, name]) => [name, noticeOf(debianPackage)]),
        [
            "The Apache License, which some of those refer to",
            fileText("/usr/share/common-licenses/Apache-2.0"),
        ],
    ];
    return notices.map(([name = "", text = ""]) => `— ${name} —\n\n${text}`).join("\n\n\n");
}
