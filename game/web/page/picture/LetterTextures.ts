import { NearestFilter, Texture, type WebGLRenderer } from "three";

import { context2d } from "../dom";
import { setFont, type Typesetter } from "./Typesetter";

const kMostIdleTextures = 128;

/** One line of text, in white, as Mesh::Letters describes it. */
interface Letters {
    id: number;
    width: number;
    height: number;
    texture: Texture;
    /** The number of the last picture that showed it. */
    shownIn: number;
}

/** A texture for each line of text that is on the screen, and for some that were. */
export class LetterTextures {
    readonly #byText = new Map<string, Letters>();
    readonly #byId = new Map<number, Texture>();
    /** It is drawn without the GPU, since each line goes straight into a texture. */
    readonly #scratch = context2d(document.createElement("canvas"), { willReadFrequently: true });
    #lastId = 0;
    #picture = 0;

    constructor(
        private readonly renderer: WebGLRenderer,
        private readonly typesetter: Typesetter,
    ) {}

    lettersOf(text: string, font: string): Letters {
        const key = `${font}\n${text}`;
        let letters = this.#byText.get(key);
        if (!letters) {
            letters = this.#draw(text, font);
            this.#byText.set(key, letters);
            this.#byId.set(letters.id, letters.texture);
        }
        letters.shownIn = this.#picture;
        return letters;
    }

    textureOf(id: number): Texture | null {
        return this.#byId.get(id) ?? null;
    }

    /** Call it after each picture. It drops a few of the oldest, so that no frame has to drop many. */
    trim(): void {
        for (const [key, letters] of this.#byText) {
            if (this.#byText.size <= kMostIdleTextures) break;
            if (letters.shownIn === this.#picture) continue;
            letters.texture.dispose();
            this.#byText.delete(key);
            this.#byId.delete(letters.id);
        }
        ++this.#picture;
    }

    /** For when the context, and so every texture, has been lost. */
    forget(): void {
        this.#byText.clear();
        this.#byId.clear();
    }

    #draw(text: string, font: string): Letters {
        const [advance, ascent, descent] = this.typesetter.measure(text, font);
        const even = (length: number) =>
            Math.min(2 * Math.ceil(length / 2), this.renderer.capabilities.maxTextureSize);
        const { canvas } = this.#scratch;
        const width = (canvas.width = even(advance + 6));
        const height = (canvas.height = even(ascent + descent + 4));
        setFont(this.#scratch, font);
        this.#scratch.fillStyle = "white";
        this.#scratch.fillText(
            text,
            Math.round((width - advance) / 2),
            Math.round((height + ascent - descent) / 2),
        );

        const texture = new Texture(canvas);
        texture.magFilter = texture.minFilter = NearestFilter;
        texture.generateMipmaps = texture.flipY = false;
        texture.premultiplyAlpha = texture.needsUpdate = true;
        this.renderer.initTexture(texture);
        return { id: ++this.#lastId, width, height, texture, shownIn: 0 };
    }
}
