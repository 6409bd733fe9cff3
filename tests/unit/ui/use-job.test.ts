import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { act, renderHook } from "@testing-library/react";
import { describe, expect, it, vi } from "vitest";
import { useJob } from "#ui/shared/hooks/use-job.ts";
import type { JobControl } from "#workers/bridge.ts";
import { giveEachTestAPage } from "../helpers/hooks.ts";

interface Run extends JobControl<number> {
  question: string;
  finish(answer: string): void;
  fail(error: Error): void;
}

/** A job whose runs the test ends by hand. Like a late worker, they take no notice of being cancelled. */
function mount(options: Parameters<typeof useJob>[2] = {}, reactStrictMode = false) {
  const runs: Run[] = [];
  const renders: [question: string, answer?: string, progress?: number][] = [];
  const hook = renderHook(
    (question: string) => {
      const work = (control: JobControl<number>) =>
        new Promise<string>((finish, fail) => runs.push({ ...control, question, finish, fail }));
      const job = useJob([question], question ? work : undefined, options);
      renders.push([question, job.answer, job.progress]);
      return job;
    },
    { initialProps: "first", reactStrictMode },
  );
  return { ...hook, runs, renders, job: () => hook.result.current };
}

const step = (action: () => unknown) => act(async () => void action());

giveEachTestAPage();

describe("a job", () => {
  it("starts by itself, and gives its progress and then its answer", async () => {
    const { job, runs, rerender } = mount();
    expect(job().status).toBe("running");
    await step(() => runs[0].report(0.5));
    expect(job()).toMatchObject({ status: "running", progress: 0.5 });
    await step(() => runs[0].finish("one"));
    rerender("first");
    expect(job()).toMatchObject({ status: "done", answer: "one", outOfDate: undefined });
    expect(runs).toHaveLength(1);
  });

  it("ignores a report that arrives after the answer", async () => {
    const { job, runs } = mount();
    await step(() => runs[0].finish("one"));
    await step(() => runs[0].report(0.9));
    expect(job()).toMatchObject({ status: "done", answer: "one" });
  });

  it("marks its answer out of date in the very render that asks another question", async () => {
    const { job, runs, renders, rerender } = mount();
    await step(() => runs[0].report(1));
    await step(() => runs[0].finish("one"));
    renders.length = 0;
    rerender("second");
    expect(renders).toEqual([["second", undefined, undefined]]);
    expect(job()).toMatchObject({ status: "running", outOfDate: "one" });
    await step(() => runs[1].report(0.1));
    rerender("third");
    expect(job().outOfDate).toBe("one");
    await step(() => runs[2].finish("three"));
    expect(job()).toMatchObject({ answer: "three", outOfDate: undefined });
  });

  it("cancels the old question's run, and drops its late progress and answer", async () => {
    const { job, runs, rerender } = mount();
    rerender("second");
    expect(runs.map(({ signal }) => signal.aborted)).toEqual([true, false]);
    await step(() => runs[1].finish("two"));
    await step(() => runs[0].report(0.5));
    await step(() => runs[0].finish("one"));
    expect(job()).toMatchObject({ status: "done", answer: "two", progress: undefined });
  });

  it("is idle while there is nothing to ask", () => {
    const { job, runs, rerender } = mount();
    rerender("");
    expect(job().status).toBe("idle");
    expect(runs.map(({ signal }) => signal.aborted)).toEqual([true]);
  });

  it("can be cancelled, which is no failure", async () => {
    const onFailure = vi.fn();
    const { job, runs } = mount({ onFailure });
    await step(() => runs[0].report(0.5));
    await step(job().cancel);
    expect(runs[0].signal.aborted).toBe(true);
    await step(() => runs[0].fail(new Error("Aborted")));
    expect(job().status).toBe("idle");
    expect(job().progress).toBeUndefined();
    expect(onFailure).not.toHaveBeenCalled();
  });

  it("is cancelled when the page closes, and cannot be started afterwards", async () => {
    const { job, runs, unmount } = mount();
    unmount();
    expect(runs[0].signal.aborted).toBe(true);
    await step(job().start);
    expect(runs).toHaveLength(1);
  });

  it("keeps its partial answer when it fails, and can be tried again", async () => {
    const onFailure = vi.fn();
    const { job, runs } = mount({ onFailure });
    await step(() => runs[0].report(0.5));
    await step(() => runs[0].fail(new Error("The worker did not start")));
    expect(job()).toMatchObject({ status: "failed", progress: 0.5 });
    expect(onFailure).toHaveBeenCalledOnce();
    await step(job().start);
    expect(job().status).toBe("running");
    await step(() => runs[1].finish("one"));
    expect(job()).toMatchObject({ status: "done", answer: "one" });
  });

  it("runs only for the last of several quick questions, given a delay", async () => {
    vi.useFakeTimers();
    const { runs, rerender } = mount({ delay: 100 });
    await act(() => vi.advanceTimersByTimeAsync(60));
    rerender("second");
    await act(() => vi.advanceTimersByTimeAsync(60));
    expect(runs).toEqual([]);
    await act(() => vi.advanceTimersByTimeAsync(60));
    expect(runs.map(({ question }) => question)).toEqual(["second"]);
  });

  it("answers in strict mode, which mounts it twice", async () => {
    const { job, runs } = mount({}, true);
    expect(runs.map(({ signal }) => signal.aborted)).toEqual([true, false]);
    await step(() => runs[1].finish("one"));
    expect(job().answer).toBe("one");
  });
});

describe("a job on request", () => {
  it("waits to be started, for each question", async () => {
    const { job, runs, rerender } = mount({ onRequest: true });
    expect([job().status, runs.length]).toEqual(["idle", 0]);
    const { start } = job();
    await step(start);
    rerender("second");
    await step(start);
    expect(job().status).toBe("idle");
    expect(runs.map(({ signal }) => signal.aborted)).toEqual([true]);
  });

  it("gives only the second answer when it is started twice", async () => {
    const { job, runs } = mount({ onRequest: true });
    const answers: Promise<string | undefined>[] = [];
    await step(() => answers.push(job().start(), job().start()));
    expect(runs.map(({ signal }) => signal.aborted)).toEqual([true, false]);
    await step(() => runs[0].finish("early"));
    expect(job().status).toBe("running");
    await step(() => runs[1].finish("late"));
    expect(job().answer).toBe("late");
    expect(await Promise.all(answers)).toEqual([undefined, "late"]);
  });
});

it("leaves no other hook or component to cancel work in its own way", () => {
  const cancelling = readdirSync("src/ui", { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file))
    .filter((file) => readFileSync(`src/ui/${file}`, "utf8").includes("AbortController"))
    .map((file) => file.replaceAll(sep, "/"));
  // The first only removes event listeners.
  expect(cancelling.sort()).toEqual(["shared/hooks/listening.ts", "shared/hooks/use-job.ts"]);
});
