import { type ComponentProps, useRef } from "react";
import { Button } from "../components/button.tsx";

interface FileButtonProps extends Omit<ComponentProps<typeof Button>, "onClick"> {
  accept: string;
  multiple?: boolean;
  capture?: "environment";
  onFiles(files: File[]): void;
}

export function FileButton({ accept, multiple, capture, onFiles, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        capture={capture}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Otherwise choosing the same file again would fire no change event.
          target.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
