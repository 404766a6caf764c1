// The page's only plain script. The shell, with Three.js, is a third of the size when it is packed.

import { element } from "./dom";
import { showFailure, Unplayable } from "./failure";
import { unpack } from "./unpack";

async function load(): Promise<void> {
    if (!("WebAssembly" in globalThis))
        throw new Unplayable("This game needs WebAssembly, which this browser lacks or has turned off.");
    if (!("DecompressionStream" in globalThis && "Segmenter" in Intl && "userActivation" in navigator))
        throw new Unplayable(
            "This browser is too old for the game. It needs Chrome or Edge 104, Firefox 125, Safari 16.4, or a later one.",
        );
    document.body.append(element("script", "", new TextDecoder().decode(await unpack("shell"))));
}

load().catch(showFailure);
