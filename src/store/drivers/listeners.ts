/** Told of trouble that no one caller's promise can carry. */
export interface StoreListeners {
  /** An `afterCommit` callback threw. */
  onError(error: unknown): void;
  /** A query met a damaged part of the SQLite file. */
  onDamage(): void;
}

/** The work is saved by now, so a callback that throws must neither fail it nor keep the others from running. */
export function runCallbacks(callbacks: (() => void)[], { onError }: StoreListeners): void {
  for (const callback of callbacks) {
    try {
      callback();
    } catch (error) {
      onError(error);
    }
  }
}
