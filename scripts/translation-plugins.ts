import { lingui } from "@lingui/vite-plugin";
import react from "@vitejs/plugin-react";

/** What Vite needs to run the interface's code: in the app, in a test or in a benchmark. */
export const translationPlugins = () => [
  react({
    include: /\/src\/ui\/.*\.tsx?$/,
    babel: { plugins: ["@lingui/babel-plugin-lingui-macro"] },
  }),
  lingui(),
];
