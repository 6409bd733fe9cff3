import { proxy } from "valtio";

interface Toast {
  text: string;
  tone?: "bad";
  action?: { label: string; run(): void };
  /** It stays until it is dismissed. */
  lasting?: boolean;
}

const SHOWN_MILLISECONDS = 7000;

export const toastState = proxy({ toasts: [] as (Toast & { id: number })[] });
let lastId = 0;

function expire(id: number): void {
  toastState.toasts = toastState.toasts.filter((toast) => toast.id !== id);
}

export function dismissToast(text: string): void {
  toastState.toasts = toastState.toasts.filter((toast) => toast.text !== text);
}

/** Replaces any toast that is not lasting. */
export function showToast(toast: Toast): void {
  const id = ++lastId;
  toastState.toasts = [
    ...toastState.toasts.filter(({ lasting, text }) => lasting && text !== toast.text),
    { ...toast, id },
  ];
  if (!toast.lasting) setTimeout(() => expire(id), SHOWN_MILLISECONDS);
}

export const showError = (text: string, lasting?: boolean) =>
  showToast({ text, tone: "bad", lasting });
