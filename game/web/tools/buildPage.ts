// Writes the page's template: one HTML file with everything in it but the levels, which `weaver export` adds.
// CMake runs it in game/web, as `buildPage PROGRAM.wasm BOX2D-SOURCES CMAKE OUT.html`.

import { buildSync } from "esbuild";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { gatherNotices } from "./notices";

const [program = "", box2dSources = "", cmake = "", out = ""] = process.argv.slice(2);

function bundled(entry: string): string {
    const { outputFiles } = buildSync({
        entryPoints: [entry],
        bundle: true,
        minify: true,
        write: false,
        legalComments: "none",
        target: ["chrome104", "firefox125", "safari16.4"],
    });
    return outputFiles[0]?.text.trim() ?? "";
}

function hashOf(text: string): string {
    return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

function packed(content: string | Buffer): string {
    return gzipSync(content, { level: 9 }).toString("base64");
}

const loader = bundled("page/loader.ts");
const shell = bundled("page/main.ts");
const style = bundled("page/style.css");
const fields: Record<string, string> = {
    stamp: execFileSync(cmake, ["-P", "../../resources/cmake/SourceStamp.cmake"], {
        encoding: "utf8",
    }).trim(),
    // The browser itself then refuses any request, and any script but these two.
    policy:
        `default-src 'none'; script-src ${hashOf(loader)} ${hashOf(shell)} 'wasm-unsafe-eval'; ` +
        `style-src ${hashOf(style)}; img-src data:; base-uri 'none'; form-action 'none'`,
    icon: `data:image/svg+xml;base64,${readFileSync("../../resources/desktop/weaver-shadow.svg", "base64")}`,
    style: `<style>${style}</style>`,
    notices: gatherNotices(box2dSources).replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
    program: packed(readFileSync(program)),
    shell: packed(shell),
    loader: `<script>${loader}</script>`,
};
const page = readFileSync("page/page.html", "utf8").replace(
    /\{\{(\w+)\}\}/g,
    (whole, name: string) => fields[name] ?? whole,
);
writeFileSync(out, page);
