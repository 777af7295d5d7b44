// A short text that this tab keeps across its own reloads, and that no other tab sees.

const KEY = "gridloot-tab";

export function rememberInTab(text) {
  try {
    sessionStorage.setItem(KEY, text);
  } catch {
    // Storage is full or switched off. The game says so when it tries to save.
  }
}

export function recallFromTab() {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}
