// `npm run lint` runs ESLint from the top of the repository, so that it reaches the tests too.

import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
    js.configs.recommended,
    ...typescript.configs.strictTypeChecked,
    ...typescript.configs.stylisticTypeChecked,
    {
        languageOptions: { parserOptions: { project: "tsconfig.json" } },
        rules: {
            "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
            "@typescript-eslint/dot-notation": "off",
            // A level's text is never markup.
            "no-restricted-properties": [
                "error",
                ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
            ],
        },
    },
];
