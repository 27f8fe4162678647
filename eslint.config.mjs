import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "out/", "grader/src/test/frozen/"] },
  js.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.browser, Renderer: "readonly", playmarkArt: "readonly" },
    },
    rules: {
      curly: "error",
      eqeqeq: "error",
      "max-len": ["error", { code: 120 }],
      "max-lines": ["error", 400],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
      strict: ["error", "global"],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "What students wrote must stay text: use textContent.",
        })),
      ],
    },
  },
  { files: ["**/app/*/page/*.js"], languageOptions: { sourceType: "module" } },
];
