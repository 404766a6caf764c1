// The functions that the C++ exports, in bridge/*Exports.cpp.

/** A place in the module's memory. */
export type Address = number;
/** A text that `Program.give` has made, and that the C++ frees. 0 is none. */
export type TextIn = number;
/** The address of a string_view, for `Program.read`. */
export type TextOut = Address;
/** A C++ bool, as WebAssembly returns it. */
export type Flag = 0 | 1;

/** As shared/session/Pad.h numbers them. */
export enum PadCommand {
    Up,
    Down,
    Left,
    Right,
    Accept,
    Back,
    Start,
}

export interface Constants {
    /** For the cards' style sheet, by name. */
    colours: Record<string, string>;
    vertexShader: string;
    /** By ShapeKind. */
    fragmentShaders: string[];
    cueCount: number;
    mostFileBytes: number;
}

/** These change the game. Call them through `Program.send`. */
export interface Events {
    start(bundle: TextIn, address: TextIn): TextOut;
    resize(width: number, height: number): void;
    advance(): Flag;
    setActive(active: boolean): void;
    suspend(): void;
    setFullScreen(fullScreen: boolean): void;
    takeKey(code: TextIn, name: TextIn, character: number, down: boolean, repeat: boolean): Flag;
    useTouch(): void;
    addFinger(x: number, y: number, landed: boolean): void;
    takeFingers(): Flag;
    takePad(index: number, buttons: number, x: number, y: number, family: number): void;
    removePad(index: number): void;
    addFile(name: TextIn, text: TextIn): void;
    openFiles(): void;
    perform(action: number): void;
    choose(choice: number, value: number): void;
    type(entry: number, text: TextIn): void;
    bindKey(slot: number, code: TextIn, name: TextIn, character: number): void;
}

/** These only answer. */
export interface Queries {
    constants(): TextOut;
    /** Each gives the place and count of the vertices, and then of the batches. */
    meshOfFrame(pixelRatio: number): Address;
    meshOfPicture(picture: number, height: number): Address;
    /** Their place and count. */
    samplesOfCue(cue: number, sampleRate: number): Address;
    padFamily(id: TextIn): number;
    cardScale(width: number, height: number): number;
    addFocusPlace(left: number, top: number, width: number, height: number): void;
    stepFocus(from: number, way: PadCommand): number;
    status(): TextOut;
    replay(level: TextIn, replay: TextIn, repeats: number): TextOut;
}

export interface Exports extends Events, Queries {
    memory: WebAssembly.Memory;
    _initialize(): void;
    newText(bytes: number): TextIn;
    bytesOfText(text: TextIn): Address;
    finishEvent(): void;
}
