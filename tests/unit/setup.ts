// Dexie looks for IndexedDB once, when it is first imported, and test files share their modules.
import "fake-indexeddb/auto";
import fc from "fast-check";

// The same cases on every run. Set SEED to try others, and RUNS for more of them.
fc.configureGlobal({
  seed: Number(process.env.SEED ?? 1170),
  numRuns: Number(process.env.RUNS ?? 100),
});
