import { onDemand } from "./on-demand.tsx";

/** `Sheet` for the shell and Home, since the dialog library would be a tenth of the first screen's script. */
export const Sheet = onDemand(async () => (await import("./sheet.tsx")).Sheet);
