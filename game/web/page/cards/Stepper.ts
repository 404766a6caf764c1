import { element } from "../dom";
import { PadCommand } from "../wasm/Exports";
import type { Program } from "../wasm/Program";
import type { CardState, Choice } from "./Card";
import type { Control } from "./Control";

/** One of a list of values. Left, Right and a click at either end step through them, and a press goes round. */
export class Stepper implements Control {
    readonly button = element("button", "small choice");
    #chosen = 0;

    constructor(
        private readonly program: Program,
        private readonly choice: Choice,
        label: string,
    ) {
        const { button } = this;
        button.role = "slider";
        button.ariaLabel = label;
        button.ariaValueMin = "0";
        button.ariaValueMax = String(choice.labels.length - 1);
        button.onclick = (event) => {
            const { left, width } = button.getBoundingClientRect();
            const third = Math.floor((3 * (event.clientX - left)) / width);
            this.#stepBy(event.detail === 0 ? 0 : Math.sign(third - 1));
        };
    }

    refresh(state: CardState): void {
        const { button, choice } = this;
        this.#chosen = state.chosen[choice.index] ?? 0;
        button.textContent = button.ariaValueText = choice.labels[this.#chosen] ?? "";
        button.ariaValueNow = String(this.#chosen);
        button.classList.toggle("first", this.#chosen === 0);
        button.classList.toggle("last", this.#chosen === choice.labels.length - 1);
    }

    obey(command: PadCommand): boolean {
        const step = Number(command === PadCommand.Right) - Number(command === PadCommand.Left);
        if (step !== 0) this.#stepBy(step);
        return step !== 0;
    }

    #stepBy(step: number): void {
        const { index, labels } = this.choice;
        const next = step === 0 ? (this.#chosen + 1) % labels.length : this.#chosen + step;
        if (next < 0 || next >= labels.length) return;
        this.program.send((game) => game.choose(index, next));
    }
}
