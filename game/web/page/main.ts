import { showFailure, Unplayable } from "./failure";
import { hostOf } from "./host";
import { probeOf } from "./probe";
import { Shell } from "./Shell";
import { unpack } from "./unpack";

async function compileProgram(): Promise<WebAssembly.Module> {
    return WebAssembly.compile(await unpack("program")).catch((cause: unknown) => {
        throw new Unplayable(`This browser, or this site, does not let WebAssembly run: ${String(cause)}`);
    });
}

async function main(): Promise<void> {
    const [module, bundle] = await Promise.all([compileProgram(), unpack("bundle")]);
    const shell = new Shell();
    await shell.program.load(module, hostOf(shell));
    shell.start(new TextDecoder().decode(bundle));
    window.weaver = probeOf(shell);
    performance.mark("menu");
}

main().catch((cause: unknown) => {
    showFailure(cause);
    if (!(cause instanceof Unplayable)) throw cause;
});
