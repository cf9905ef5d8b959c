import { create } from "zustand";

const SHOWN_MS = 5000;
const useToast = create<{ message: string | null }>(() => ({ message: null }));
let timer: number | undefined;

export function toast(message: string): void {
  useToast.setState({ message });
  clearTimeout(timer);
  timer = window.setTimeout(() => useToast.setState({ message: null }), SHOWN_MS);
}

export function Toasts() {
  const message = useToast((state) => state.message);
  return (
    <div className="toasts" aria-live="assertive">
      {message && (
        <p key={message} className="toast">
          {message}
        </p>
      )}
    </div>
  );
}
