import assert from "node:assert/strict";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";

import { read, setting } from "./files";

/** The text of an exported page, with its bundle's text edited. */
export function withBundleEdited(page: string, edit: (bundle: string) => string): string {
    const template = read(join(setting("WEAVER_BUILD"), "share/weaver-shadow/page.html"));
    const [before, after] = template.split("@WEAVER_BUNDLE@");
    assert(before && after);
    const bundle = gunzipSync(Buffer.from(read(page).slice(before.length, -after.length), "base64"));
    return before + gzipSync(edit(bundle.toString())).toString("base64") + after;
}
