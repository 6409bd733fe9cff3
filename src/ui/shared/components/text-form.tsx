import { type ReactNode, useId, useState } from "react";
import { Button } from "./button.tsx";
import { FieldError } from "./fields.tsx";

interface TextFormProps {
  label: string;
  action: ReactNode;
  initial?: string;
  /** Returns what is wrong with the text, if anything. The text stays either way. */
  onSubmit(text: string): string | undefined;
}

/** One line of text and a button. */
export function TextForm({ label, action, initial = "", onSubmit }: TextFormProps) {
  const id = useId();
  const [text, setText] = useState(initial);
  const [problem, setProblem] = useState<string>();
  return (
    <form
      className="field text-form"
      onSubmit={(event) => {
        event.preventDefault();
        setProblem(onSubmit(text));
      }}
    >
      <input
        className="input"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        value={text}
        aria-invalid={Boolean(problem)}
        aria-describedby={problem && id}
        onChange={(event) => setText(event.target.value)}
      />
      <Button type="submit" look="primary">
        {action}
      </Button>
      <FieldError id={id} problem={problem} />
    </form>
  );
}
