// What this tab remembers across a reload.

export const recall = (key) => JSON.parse(sessionStorage.getItem(key) ?? "null");

/** Keeps what `read` returns when the page is left, for `recall`. */
export function remember(key, read) {
  addEventListener("pagehide", () => sessionStorage.setItem(key, JSON.stringify(read())));
}
