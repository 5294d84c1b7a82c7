import { defineConfig } from "vite";
import { buildModules } from "./build/modules.ts";

export default defineConfig({
  // Relative addresses let the page live in any folder of any host.
  base: "./",
  publicDir: "built/public",
  plugins: [{ name: "rookfive", buildStart: buildModules }],
  build: { assetsInlineLimit: 0, rolldownOptions: { checks: { bundlerTimings: false } } },
  worker: { format: "es" },
});
