import { showFailure } from "../failure";
import type { Address, Constants, Events, Exports, Queries, TextIn, TextOut } from "./Exports";
import type { Host } from "./Host";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** The C++, running. It passes texts both ways, and sees that the page never calls it in the middle of an event. */
export class Program {
    #exports?: Exports;
    #constants?: Constants;
    readonly #afterwards: (() => void)[] = [];
    #broken = false;

    async load(module: WebAssembly.Module, host: Host): Promise<void> {
        const imports = { host: { ...host }, wasi_snapshot_preview1: this.#system(module) };
        this.#exports = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
        this.#exports._initialize();
    }

    get ask(): Queries {
        return this.#loaded;
    }

    get constants(): Constants {
        return (this.#constants ??= JSON.parse(this.read(this.ask.constants())) as Constants);
    }

    /** Gives the game an event, and then does what it asked for. After a crash it does nothing, so nothing is saved. */
    send<Answer>(event: (game: Events) => Answer): Answer | undefined {
        if (this.#broken) return undefined;
        try {
            const answer = event(this.#loaded);
            this.#loaded.finishEvent();
            for (let task; (task = this.#afterwards.shift());) task();
            return answer;
        } catch (cause) {
            this.#broken = true;
            showFailure(cause);
            throw cause;
        }
    }

    /** Leaves a task that may call the C++ until the event in hand is over. */
    afterwards(task: () => void): void {
        this.#afterwards.push(task);
    }

    give(text: string | null): TextIn {
        if (text === null) return 0;
        const bytes = encoder.encode(text);
        const made = this.#loaded.newText(bytes.length);
        const address = this.#loaded.bytesOfText(made);
        this.view(Uint8Array, address, bytes.length).set(bytes);
        return made;
    }

    read(text: TextOut): string {
        return decoder.decode(this.arrayAt(Uint8Array, text));
    }

    /** A view of the module's memory. It is good until the next call into the C++, which may move that. */
    view<View>(kind: ViewKind<View>, address: Address, length: number): View {
        return new kind(this.#loaded.memory.buffer, address >>> 0, length);
    }

    /** The array whose address and count are at `place`. Each of its items is `width` of the view's. */
    arrayAt<View>(kind: ViewKind<View>, place: Address, width = 1): View {
        const [address = 0, count = 0] = this.view(Uint32Array, place, 2);
        return this.view(kind, address, count * width);
    }

    get #loaded(): Exports {
        if (!this.#exports) throw new Error("the program is not loaded");
        return this.#exports;
    }

    /** What the C library asks of WASI, which differs with its version. There are no files and no environment. */
    #system(module: WebAssembly.Module): WebAssembly.ModuleImports {
        const kBadFile = 8;
        return {
            ...Object.fromEntries(
                WebAssembly.Module.imports(module).map(({ name }) => [name, () => kBadFile]),
            ),
            clock_time_get: (_clock: number, _precision: bigint, time: Address) => {
                this.view(BigUint64Array, time, 1)[0] = BigInt(Math.round(performance.now() * 1e6));
                return 0;
            },
            environ_sizes_get: (count: Address, bytes: Address) => {
                for (const address of [count, bytes]) this.view(Uint32Array, address, 1)[0] = 0;
                return 0;
            },
            environ_get: () => 0,
            proc_exit: (status: number) => {
                throw new Error(`the program ended with status ${String(status)}`);
            },
        };
    }
}

type ViewKind<View> = new (buffer: ArrayBuffer, offset: number, length: number) => View;
