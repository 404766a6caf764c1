// The JSON of bridge/ShownCard.cpp. game/flow/Card.h says what each part means.

/** An index for `perform`, or null if there is nothing to do. */
export type Action = number | null;

export interface Text {
    kind: "text";
    text: string;
    style: "title" | "heading" | "section" | "words" | "body" | "print";
    leads: boolean;
}

export interface Offer {
    kind: "offer";
    label: string;
    action: Action;
    small: boolean;
    focused: boolean;
}

export interface Picture {
    kind: "picture";
    index: number;
    /** In pixels, at scale 1. */
    width: number;
    height: number;
    description: string;
}

export interface Entry {
    kind: "entry";
    index: number;
    placeholder: string;
    submit: Action;
}

export interface Tile {
    name: string;
    number: number;
    standing: "waiting" | "up-next" | "cleared" | "broken";
    status: string;
    action: Action;
    focused: boolean;
    medals: Picture | null;
}

export interface Choice {
    kind: "choice";
    index: number;
    labels: string[];
    focused: boolean;
}

export interface KeySlot {
    kind: "key";
    index: number;
}

export interface Row {
    label: string;
    controls: (Choice | KeySlot | Offer)[];
}

export type Part =
    | Text
    | Picture
    | Offer
    | Entry
    | { kind: "header"; title: string; button: Offer }
    | { kind: "tabs"; offers: Offer[]; current: number }
    | { kind: "tiles"; items: Tile[] }
    | { kind: "captions"; items: { picture: Picture; name: string; text: string }[] }
    | { kind: "figures"; items: { label: string; value: string; note: string }[] }
    | { kind: "groups"; items: { title: string; rows: Row[] }[] };

/** What can change while a card is shown. */
export interface CardState {
    /** By the index of each choice, and of each key slot. */
    chosen: number[];
    keys: string[];
    notices: string[];
}

export interface Card {
    name: string;
    width: number;
    parts: Part[];
    links: Offer[];
    back: Action;
    state: CardState;
}
