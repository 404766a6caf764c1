import { CardView } from "./cards/CardView";
import { Clock } from "./Clock";
import { byId } from "./dom";
import { Unplayable } from "./failure";
import { FrameLoop } from "./FrameLoop";
import { followAttention, interrupt } from "./input/attention";
import { listenToFingers } from "./input/fingers";
import { listenToKeys } from "./input/keys";
import { Renderer } from "./picture/Renderer";
import { Surface } from "./picture/Surface";
import { Typesetter } from "./picture/Typesetter";
import { BrowserStorage } from "./platform/BrowserStorage";
import { FullScreen } from "./platform/FullScreen";
import { Speaker } from "./platform/Speaker";
import { WakeLock } from "./platform/WakeLock";
import { Program } from "./wasm/Program";

/** The parts of the page, joined together. None of them decides anything about the game. */
export class Shell {
    readonly program = new Program();
    readonly clock = new Clock();
    readonly typesetter = new Typesetter();
    readonly renderer = new Renderer(byId("level", HTMLCanvasElement), this.program, this.typesetter);
    readonly surface = new Surface(this.program, this.renderer);
    readonly cards = new CardView(this.program);
    readonly frames = new FrameLoop(this.program, this.clock, this.surface, this.cards);
    readonly storage = new BrowserStorage();
    readonly speaker = new Speaker(this.program);
    readonly wakeLock = new WakeLock();
    readonly fullScreen = new FullScreen(this.program, (notice) => this.cards.tell(notice));

    /** The program must be loaded. */
    start(bundle: string): void {
        const { program } = this;
        for (const [name, colour] of Object.entries(program.constants.colours))
            document.documentElement.style.setProperty(`--${name}`, colour);
        const trouble = program.send((game) =>
            program.read(game.start(program.give(bundle), program.give(location.href))),
        );
        if (trouble) throw new Unplayable(`This page's levels cannot be read: ${trouble}`);

        this.surface.watch(() => {
            this.cards.fit();
            this.frames.invalidate();
        });
        followAttention(program);
        listenToKeys(program, this.cards);
        listenToFingers(program, this.renderer.canvas);
        this.speaker.listen();
        this.fullScreen.listen();
        this.#followContext();
        byId("status", HTMLElement).hidden = true;
    }

    /** A phone takes the graphics from a page when memory is short, and gives them back later. */
    #followContext(): void {
        this.renderer.canvas.addEventListener("webglcontextlost", () => {
            interrupt(this.program);
            this.cards.tell(
                "The browser took the graphics away. If the picture does not come back, reload the page.",
            );
        });
        this.renderer.canvas.addEventListener("webglcontextrestored", () => {
            this.cards.tell();
            this.cards.fit();
            this.frames.invalidate();
        });
    }
}
