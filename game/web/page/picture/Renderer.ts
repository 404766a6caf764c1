import {
    BufferGeometry,
    CustomBlending,
    DoubleSide,
    DynamicDrawUsage,
    InterleavedBuffer,
    InterleavedBufferAttribute,
    Mesh,
    NoBlending,
    OneFactor,
    OneMinusSrcAlphaFactor,
    OrthographicCamera,
    RawShaderMaterial,
    Scene,
    type Texture,
    WebGLRenderer,
} from "three";

import { Unplayable } from "../failure";
import type { Address } from "../wasm/Exports";
import type { Program } from "../wasm/Program";
import { LetterTextures } from "./LetterTextures";
import type { Typesetter } from "./Typesetter";

/** The members of Mesh::Vertex, and the floats that each has. */
const kAttributes = { aPlace: 2, aLocal: 2, aFigures: 4, aColour: 4 };
const kFloatsInVertex = 12;
/** A Mesh::Batch is its kind with `opaque` in the second byte, its texture, and its count. */
const kWordsInBatch = 3;
/** After the material of each ShapeKind comes one for opaque blocks. */
const kOpaque = -1;

/** Draws the meshes of the C++ with Three.js, in device pixels from the canvas's top left corner. */
export class Renderer {
    readonly letters: LetterTextures;
    readonly #renderer: WebGLRenderer;
    readonly #camera = new OrthographicCamera(0, 1, 0, 1, -1, 1);
    readonly #mesh = new Mesh<BufferGeometry, RawShaderMaterial[]>(new BufferGeometry(), []);
    readonly #scene = new Scene().add(this.#mesh);
    readonly #lettersUniform: { value: Texture | null } = { value: null };
    #vertices = new InterleavedBuffer(new Float32Array(), kFloatsInVertex);
    /** The textures of the batches that are yet to be drawn, last first. */
    #textures: number[] = [];

    constructor(
        readonly canvas: HTMLCanvasElement,
        private readonly program: Program,
        typesetter: Typesetter,
    ) {
        // The shaders smooth their own edges, and the order of the shapes is their depth.
        const context = canvas.getContext("webgl2", { antialias: false, depth: false });
        if (!context)
            throw new Unplayable(
                "This game needs WebGL 2, which this browser lacks or has turned off. " +
                    "Turn on graphics acceleration in its settings, or try another browser.",
            );
        this.#renderer = new WebGLRenderer({ canvas, context, alpha: true, depth: false });
        this.#renderer.sortObjects = false;
        this.letters = new LetterTextures(this.#renderer, typesetter);
        this.#mesh.frustumCulled = false;
        this.#mesh.onBeforeRender = (_renderer, _scene, _camera, _geometry, material) => {
            const texture = this.#textures.pop();
            if (!texture || !(material instanceof RawShaderMaterial)) return;
            this.#lettersUniform.value = this.letters.textureOf(texture);
            material.uniformsNeedUpdate = true;
        };
        canvas.addEventListener("webglcontextrestored", () => this.letters.forget());
    }

    get lost(): boolean {
        return this.#renderer.getContext().isContextLost();
    }

    resize(width: number, height: number): void {
        if (this.#camera.right === width && this.#camera.bottom === height) return;
        this.#renderer.setSize(width, height, false);
        this.#camera.right = width;
        this.#camera.bottom = height;
        this.#camera.updateProjectionMatrix();
    }

    /** `mesh` is what `meshOfFrame` or `meshOfPicture` has just returned. */
    draw(mesh: Address): void {
        if (this.#mesh.material.length === 0) this.#makeMaterials();
        this.#upload(this.program.arrayAt(Float32Array, mesh, kFloatsInVertex));
        const batches = this.program.arrayAt(Uint32Array, mesh + 8, kWordsInBatch);
        const { geometry, material } = this.#mesh;
        geometry.clearGroups();
        this.#textures = [];
        for (let at = 0, first = 0; at < batches.length; at += kWordsInBatch) {
            const [head, texture, count] = [batches[at] ?? 0, batches[at + 1] ?? 0, batches[at + 2] ?? 0];
            geometry.addGroup(first, count, head & 0xff00 ? material.length + kOpaque : head & 0xff);
            this.#textures.push(texture);
            first += count;
        }
        this.#textures.reverse();
        this.#renderer.render(this.#scene, this.#camera);
        this.letters.trim();
    }

    #makeMaterials(): void {
        const { vertexShader, fragmentShaders } = this.program.constants;
        const materialOf = (fragmentShader: string, opaque: boolean) =>
            new RawShaderMaterial({
                vertexShader,
                fragmentShader,
                uniforms: { uLetters: this.#lettersUniform },
                blending: opaque ? NoBlending : CustomBlending,
                blendSrc: OneFactor,
                blendDst: OneMinusSrcAlphaFactor,
                depthTest: false,
                depthWrite: false,
                side: DoubleSide,
            });
        const blended = fragmentShaders.map((shader) => materialOf(shader, false));
        this.#mesh.material = [...blended, materialOf(fragmentShaders[0] ?? "", true)];
        // All at once, so that none is first compiled in mid-play.
        this.#renderer.compile(this.#scene, this.#camera);
    }

    #upload(floats: Float32Array): void {
        if (floats.length > this.#vertices.array.length) {
            this.#vertices = new InterleavedBuffer(new Float32Array(2 * floats.length), kFloatsInVertex);
            this.#vertices.setUsage(DynamicDrawUsage);
            this.#mesh.geometry.dispose();
            this.#mesh.geometry = new BufferGeometry();
            let offset = 0;
            for (const [name, size] of Object.entries(kAttributes)) {
                this.#mesh.geometry.setAttribute(
                    name,
                    new InterleavedBufferAttribute(this.#vertices, size, offset),
                );
                offset += size;
            }
        }
        this.#vertices.set(floats, 0);
        this.#vertices.clearUpdateRanges();
        this.#vertices.addUpdateRange(0, floats.length);
        this.#vertices.needsUpdate = true;
    }
}
