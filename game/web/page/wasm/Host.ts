import type { Address, Flag, PadCommand, TextIn, TextOut } from "./Exports";

/** The functions that the C++ imports. bridge/Host.h describes them. */
export interface Host {
    nanoseconds(): number;
    timeStamp(): TextIn;
    log(message: TextOut): void;

    readStored(key: TextOut): TextIn;
    writeStored(key: TextOut, text: TextOut): TextIn;
    removeStored(key: TextOut): TextIn;
    storeInMemory(): void;
    download(fileName: TextOut, text: TextOut): void;

    measureText(text: TextOut, face: number, size: number, measured: Address): void;
    wrapText(text: TextOut, face: number, size: number, width: number): TextIn;
    elideText(text: TextOut, face: number, size: number, width: number): TextIn;
    capitals(text: TextOut): TextIn;
    letters(text: TextOut, face: number, size: number, letters: Address): void;

    showCard(card: TextOut, overLevel: Flag): void;
    refreshCard(state: TextOut): void;
    commandCard(command: PadCommand): void;
    requestFrame(): void;
    sound(cue: number, volume: number): void;
    announce(toast: TextOut): void;
    describeHud(hud: TextOut): void;

    setTitle(title: TextOut): void;
    fillsScreen(): boolean;
    fillScreen(fill: Flag): void;
    keepAwake(awake: Flag): void;
    chooseFiles(): void;
    licences(): TextIn;
    prefersReducedMotion(): boolean;
}
