import { context2d } from "../dom";

/** As shared/scene/Typesetter.h numbers it. The other faces are bold. */
const kPlainFace = 1;
const kMostKeptSizes = 2048;
/** A line may break after each of these: a word with its spaces or up to its hyphen, or one ideograph. */
const kPieces =
    /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]\p{P}*[ \t]*|[^ \t\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}-]*-*[ \t]*/gu;

/** Width, ascent and descent, in pixels. */
type TextSize = readonly [number, number, number];

export function fontOf(face: number, size: number): string {
    return `${face === kPlainFace ? "" : "bold "}${String(Math.round(size))}px system-ui, sans-serif`;
}

/** With no hinting, so that a line which is measured at one size fills the same room at any pixel ratio. */
export function setFont(context: CanvasRenderingContext2D, font: string): void {
    context.font = font;
    context.textRendering = "geometricPrecision";
}

/** Measures and breaks text, for the layouts of the C++. */
export class Typesetter {
    readonly #context = context2d(document.createElement("canvas"));
    readonly #sizes = new Map<string, TextSize>();
    #segmenter?: Intl.Segmenter;

    measure(text: string, font: string): TextSize {
        const key = `${font}\n${text}`;
        let size = this.#sizes.get(key);
        if (!size) {
            if (this.#sizes.size === kMostKeptSizes) this.#sizes.clear();
            setFont(this.#context, font);
            const metrics = this.#context.measureText(text);
            size = [metrics.width, metrics.fontBoundingBoxAscent, metrics.fontBoundingBoxDescent];
            this.#sizes.set(key, size);
        }
        return size;
    }

    /** Breaks between words, and inside one only if it is wider than a line. */
    wrap(text: string, font: string, width: number): string[] {
        const fits = (line: string) => this.measure(line.trim(), font)[0] <= width;
        return text.split("\n").flatMap((paragraph) => {
            const lines: string[] = [];
            let line = "";
            for (const word of paragraph.match(kPieces) ?? []) {
                for (const piece of fits(word) ? [word] : this.#letters(word)) {
                    if (line !== "" && piece.trim() !== "" && !fits(line + piece)) {
                        lines.push(line.trim());
                        line = "";
                    }
                    line += piece;
                }
            }
            return [...lines, line.trim()];
        });
    }

    elide(text: string, font: string, width: number): string {
        const fits = (line: string) => this.measure(line, font)[0] <= width;
        if (fits(text)) return text;
        const letters = this.#letters(text);
        const cutAt = (count: number) => `${letters.slice(0, count).join("")}…`;
        let [enough, tooMany] = [0, letters.length];
        while (tooMany - enough > 1) {
            const middle = (enough + tooMany) >> 1;
            if (fits(cutAt(middle))) enough = middle;
            else tooMany = middle;
        }
        return cutAt(enough);
    }

    #letters(text: string): string[] {
        return Array.from((this.#segmenter ??= new Intl.Segmenter()).segment(text), ({ segment }) => segment);
    }
}
