import type { PluginObj } from "@babel/core";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { lingui } from "@lingui/vite-plugin";
import react from "@vitejs/plugin-react";

/**
 * Compiles each English message where it stands. A page then loads only its own text, where a
 * catalogue would add all of the app's, 60 kB, to the first screen.
 */
const englishInPlace = ({ types }: typeof import("@babel/core")): PluginObj => ({
  visitor: {
    Program: {
      // On the way out, when Lingui's macros have run.
      exit: (program) =>
        program.traverse({
          ObjectExpression(descriptor) {
            if (!descriptor.node.leadingComments?.some(({ value }) => value === "i18n")) return;
            for (const field of descriptor.node.properties) {
              if (!types.isObjectProperty(field) || !types.isStringLiteral(field.value)) continue;
              if (types.isIdentifier(field.key, { name: "message" }))
                field.value = types.valueToNode(compileMessageOrThrow(field.value.value));
            }
          },
        }),
    },
  },
});

/** What Vite needs to run the interface's code: in the app, in a test or in a benchmark. */
export const translationPlugins = () => [
  react({
    include: /\/src\/ui\/.*\.tsx?$/,
    babel: {
      plugins: [
        ["@lingui/babel-plugin-lingui-macro", { stripMessageField: false }],
        englishInPlace,
      ],
    },
  }),
  lingui(),
];
