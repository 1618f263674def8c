// Locks that keep two tabs off each other's autosaves. A lock is a file that holds the id of its tab.
//
// A tab that is killed cannot release its locks, so a tab that starts asks which owners are still there. The Web Locks
// API would do this, but browsers withhold it from the plain HTTP on which many schools serve pages.

const locks = (() => {
  /** A living tab answers in a few milliseconds, since its work yields. */
  const ANSWER_MILLISECONDS = 400;
  /** It is as long as an id, so that a lock can change hands when the storage is full. */
  const NOBODY = "0".repeat(16);

  const toHex = (number) => number.toString(16).padStart(8, "0");
  const thisTab = Array.from(crypto.getRandomValues(new Uint32Array(2)), toHex).join("");
  const held = new Set();
  const ownerOf = (path) => storage.read(path)?.text ?? NOBODY;

  const owners = storage.paths().filter((path) => path.endsWith(".lock")).map(ownerOf);
  const silentTabs = new Set(owners.filter((owner) => owner !== NOBODY));
  const channel = new BroadcastChannel("glidery tabs");
  channel.onmessage = ({ data }) => {
    if (data.isQuestion && !cover.hasFailed()) channel.postMessage({ tab: thisTab });
    silentTabs.delete(data.tab);
  };
  channel.postMessage({ isQuestion: true });

  return {
    /** No lock may be taken before this is fulfilled. */
    ready: new Promise((resolve) => setTimeout(resolve, silentTabs.size > 0 ? ANSWER_MILLISECONDS : 0)),

    /** Gives the reason if it fails. */
    take(path) {
      const owner = ownerOf(path);
      if (held.has(path) || (owner !== NOBODY && !silentTabs.has(owner))) return "locked";
      const failure = storage.write(path, thisTab);
      if (!failure) held.add(path);
      return failure;
    },

    release(path) {
      held.delete(path);
      if (ownerOf(path) === thisTab) storage.write(path, NOBODY);
    },

    /** The page is going. It may come back, by the browser's Back button. */
    suspend() {
      for (const path of held) storage.write(path, NOBODY);
    },

    resume() {
      for (const path of held) storage.write(path, thisTab);
    },
  };
})();
