import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";

import { scratch } from "./files";

export interface Site {
    /** Such as "http://127.0.0.1:40213". */
    origin: string;
    /** The path of each request so far. */
    requests: string[];
    close: () => void;
}

/** A static host for the scratch folder, on a free port of the loopback. */
export async function serve(): Promise<Site> {
    const requests: string[] = [];
    const server = createServer((request, response) => {
        const path = new URL(request.url ?? "/", "http://127.0.0.1").pathname;
        requests.push(path);
        readFile(join(scratch, path.endsWith("/") ? `${path}index.html` : path)).then(
            // Many hosts state no character set.
            (page) =>
                response
                    .writeHead(200, { "content-type": "text/html", "cache-control": "no-store" })
                    .end(page),
            () => response.writeHead(404).end(),
        );
    });
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    const close = () => {
        server.close();
        server.closeAllConnections();
    };
    return { origin: `http://127.0.0.1:${String((server.address() as AddressInfo).port)}`, requests, close };
}
