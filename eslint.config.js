import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  {
    files: ["ui/web/**/*.{js,jsx}"],
    languageOptions: { globals: globals.browser, parserOptions: { ecmaFeatures: { jsx: true } } },
    // ESLint does not see a component's use in JSX, and tsc does.
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^[A-Z][a-z]" }] },
  },
  {
    files: ["tests/**/*.js", "translations/*.js"],
    languageOptions: { globals: { ...globals.node, document: "readonly", localStorage: "readonly" } },
  },
];
