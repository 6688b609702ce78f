import { defineConfig, type OxlintConfig } from "oxlint";
import { createLayerOverrides } from "./tools/layers.ts";

/** Everyday words and metaphors. Use the technical term: `context`, `expected`, `timeout`. */
const DENIED_IDENTIFIERS = [
  "her",
  "Her",
  "she",
  "tell",
  "told",
  "telling",
  "Telling",
  "say",
  "refuse",
  "phrase",
  "Phrase",
  "play",
  "Play",
  "ShipPlay",
  "glass",
  "Glass",
  "dock",
  "made",
  "isOurs",
  "patience",
  "aShip",
  "insist",
  "eventually",
  "Sequel",
];

const config: OxlintConfig = defineConfig({
  plugins: ["typescript", "unicorn", "oxc", "import"],
  categories: { correctness: "error", suspicious: "error" },
  rules: {
    eqeqeq: "error",
    "id-denylist": ["error", ...DENIED_IDENTIFIERS],
    "import/no-cycle": ["error", { ignoreTypes: false }],
    "no-unused-vars": [
      "error",
      { argsIgnorePattern: "^_", varsIgnorePattern: "^_", ignoreRestSiblings: true },
    ],
    "typescript/explicit-function-return-type": ["error", { allowExpressions: true }],
    "typescript/no-explicit-any": "error",
    "typescript/no-non-null-assertion": "error",
    "typescript/no-misused-promises": "error",
    "typescript/switch-exhaustiveness-check": [
      "error",
      { considerDefaultExhaustiveForUnions: true },
    ],
    "import/no-unassigned-import": ["error", { allow: ["**/*.css"] }],
    "unicorn/consistent-function-scoping": "off",
    // Foundry's types declare each document as a mapped type, which is a false positive for this rule.
    "typescript/no-unsafe-class-instance-assignment": "off",
    // Foundry's own names begin with an underscore.
    "no-underscore-dangle": "off",
    // The compiler checks returns, and handles exhaustive switches and void calls correctly.
    "typescript/consistent-return": "off",
    // Foundry's types and the DOM need casts. The core, which has neither, may not use them.
    "typescript/no-unsafe-type-assertion": "off",
  },
  overrides: [
    {
      files: ["src/core/**", "src/campaign/**"],
      rules: {
        "typescript/no-unsafe-type-assertion": "error",
        "no-restricted-globals": ["error", "Date"],
        "no-restricted-properties": ["error", { object: "Math", property: "random" }],
      },
    },
    ...createLayerOverrides(),
    {
      files: ["**/*.test.ts", "test/**"],
      rules: { "typescript/explicit-function-return-type": "off", "no-empty-pattern": "off" },
    },
  ],
});

export default config;
