import { decodeCatalogue } from "#engine/model/catalogue/codec.ts";
import { compileCatalogue, readSources } from "./catalogue/compile.ts";
import { encodeCatalogue } from "./catalogue/encode.ts";
import { readLinkKeys } from "./catalogue/tables.ts";

/** The catalogue exactly as the app gets it, for tests, benchmarks and conformance. */
export const loadCatalogue = () =>
  decodeCatalogue(encodeCatalogue(compileCatalogue(readSources(), readLinkKeys())));
