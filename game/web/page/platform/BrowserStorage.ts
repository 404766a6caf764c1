/** localStorage, which may be full or blocked. In a sandboxed iframe, even to name it throws. */
export class BrowserStorage {
    #memory?: Map<string, string>;

    /** From now on it keeps texts only while the page is open. */
    useMemory(): void {
        this.#memory = new Map();
    }

    read(key: string): string | null {
        try {
            return this.#memory ? (this.#memory.get(key) ?? null) : localStorage.getItem(key);
        } catch {
            return null;
        }
    }

    /** With no text, it removes the key. Returns why it failed, or null. */
    write(key: string, text: string | null): string | null {
        try {
            if (this.#memory && text === null) this.#memory.delete(key);
            else if (this.#memory && text !== null) this.#memory.set(key, text);
            else if (text === null) localStorage.removeItem(key);
            else localStorage.setItem(key, text);
            return null;
        } catch (cause) {
            const full = cause instanceof DOMException && cause.name === "QuotaExceededError";
            const trouble = full
                ? "this browser's storage for the site is full"
                : "this browser has blocked storage for this page";
            return `${trouble}. You can play on until the page is closed.`;
        }
    }
}
