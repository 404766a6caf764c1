import { byId } from "./dom";
import { Unplayable } from "./failure";

/** The bytes that an element of the page holds as gzip in base64. */
export async function unpack(id: string): Promise<ArrayBuffer> {
    try {
        const letters = atob(byId(id, HTMLScriptElement).text);
        const packed = new Uint8Array(letters.length);
        for (let index = 0; index < letters.length; ++index) packed[index] = letters.charCodeAt(index);
        const stream = new ReadableStream<BufferSource>({
            start(controller) {
                controller.enqueue(packed);
                controller.close();
            },
        });
        return await new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    } catch {
        throw new Unplayable("This page is damaged, or holds no levels. Download or export it again.");
    }
}
