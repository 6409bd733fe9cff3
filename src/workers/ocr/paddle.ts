import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";
import type { Paddle } from "#engine/rivens/reading/readers/paddle.ts";

async function openModel(bytes: Uint8Array): Promise<Paddle["detect"]> {
  const session = await InferenceSession.create(bytes, { logSeverityLevel: 3 });
  return async ({ data, dims }) => {
    const outputs = await session.run({ [session.inputNames[0]]: new Tensor(data, dims) });
    const output = outputs[session.outputNames[0]];
    return { data: output.data as Float32Array, dims: output.dims };
  };
}

export async function openPaddle(
  loader: string,
  load: (name: string) => Promise<Uint8Array>,
): Promise<Paddle> {
  const [runtime, detector, recogniser, dictionary] = await Promise.all(
    ["runtime", "detector", "recogniser", "dictionary"].map(load),
  );
  // Threads need cross-origin isolation, which a static host cannot give.
  Object.assign(env.wasm, { numThreads: 1, wasmBinary: runtime, wasmPaths: { mjs: loader } });
  return {
    detect: await openModel(detector),
    recognise: await openModel(recogniser),
    characters: ["", ...new TextDecoder().decode(dictionary).trimEnd().split(/\r?\n/), " "],
  };
}
