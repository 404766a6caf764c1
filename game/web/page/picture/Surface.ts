import { context2d } from "../dom";
import type { Program } from "../wasm/Program";
import type { Renderer } from "./Renderer";

/** A canvas on a card, which already has its size, and the index of the picture that belongs in it. */
export interface PictureCanvas {
    canvas: HTMLCanvasElement;
    index: number;
}

/** The level's canvas, which has exactly one pixel for each of the screen's. */
export class Surface {
    #width = 1;
    #height = 1;
    #ratio = 1;

    constructor(
        private readonly program: Program,
        private readonly renderer: Renderer,
    ) {}

    /** Calls `changed` now, and whenever the size or the pixel ratio changes. */
    watch(changed: () => void): void {
        const measure = () => {
            this.#measure();
            changed();
        };
        const watchRatio = () => {
            measure();
            const query = matchMedia(`(resolution: ${String(devicePixelRatio)}dppx)`);
            query.addEventListener("change", watchRatio, { once: true });
        };
        new ResizeObserver(measure).observe(this.renderer.canvas);
        watchRatio();
    }

    drawFrame(): void {
        if (this.renderer.lost) return;
        this.renderer.resize(this.#width, this.#height);
        this.renderer.draw(this.program.ask.meshOfFrame(this.#ratio));
    }

    /** It borrows the level's canvas, so draw a frame afterwards. */
    drawPictures(pictures: PictureCanvas[]): void {
        if (this.renderer.lost || pictures.length === 0) return;
        const largest = (side: "width" | "height") =>
            pictures.reduce((most, { canvas }) => Math.max(most, canvas[side]), 1);
        this.renderer.resize(largest("width"), largest("height"));
        for (const { canvas, index } of pictures) {
            this.renderer.draw(this.program.ask.meshOfPicture(index, canvas.height));
            const context = context2d(canvas);
            context.globalCompositeOperation = "copy";
            context.drawImage(this.renderer.canvas, 0, 0);
        }
    }

    #measure(): void {
        const { width, height } = this.renderer.canvas.getBoundingClientRect();
        // An iframe that is not shown has no size.
        if (width < 1 || height < 1) return;
        const ratio = (this.#ratio = devicePixelRatio);
        this.#width = Math.max(1, Math.round(width * ratio));
        this.#height = Math.max(1, Math.round(height * ratio));
        this.program.send((game) => game.resize(this.#width / ratio, this.#height / ratio));
    }
}
