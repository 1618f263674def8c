// Text files in the browser's storage. It is localStorage, because only that can be written while a page is closing.
//
// This is a stored format: the key is PREFIX and the path, and the value is the time of writing in milliseconds since
// 1970, a line break, and the text.

const isEmbedded = new URLSearchParams(location.search).has("embed");

const storage = (() => {
  const PREFIX = "glidery.v1/";
  // src/platform/browser/store.rs puts these reasons into the user's language.
  const FULL = "full";
  const FORBIDDEN = "forbidden";

  /** It is null if the browser forbids it. An embedded grid is a teacher's exhibit, and leaves the pupil's work alone. */
  const items = (() => {
    try {
      return isEmbedded ? null : localStorage;
    } catch {
      return null;
    }
  })();

  /** Gives the reason if it fails. */
  function put(path, value) {
    if (!items) return isEmbedded ? undefined : FORBIDDEN;
    try {
      items.setItem(PREFIX + path, value);
    } catch (error) {
      return error.name === "QuotaExceededError" ? FULL : FORBIDDEN;
    }
  }

  const get = (path) => items?.getItem(PREFIX + path) ?? undefined;
  const remove = (path) => items?.removeItem(PREFIX + path);

  return {
    remove,

    paths: () =>
      Object.keys(items ?? {})
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length)),

    read(path) {
      const value = get(path);
      if (value === undefined) return undefined;
      const lineEnd = value.indexOf("\n");
      return { modified: Number(value.slice(0, lineEnd)), text: value.slice(lineEnd + 1) };
    },

    /** Gives the reason if it fails, and then the old file is whole. */
    write: (path, text) => put(path, `${Date.now()}\n${text}`),

    /** Gives the reason if it fails. The old name goes first, since there may be no room for both. */
    rename(from, to) {
      const value = get(from);
      if (value === undefined) return "missing";
      remove(from);
      const failure = put(to, value);
      if (failure) put(from, value);
      return failure;
    },
  };
})();
