/**
 * Keeps the screen on until the signal. A browser lets go whenever the page is hidden, so it is asked again.
 * @param {AbortSignal} signal
 * @param {(isKept: boolean) => void} onAnswer
 * @returns {void}
 */
export function keepAwake(signal, onAnswer) {
  const hold = async () => {
    if (document.hidden) return;
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) return lock?.release();
    signal.addEventListener("abort", () => lock?.release());
    onAnswer(Boolean(lock));
  };
  hold();
  document.addEventListener("visibilitychange", hold, { signal });
}
