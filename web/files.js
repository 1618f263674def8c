// The files that the app sees. Where a path leads depends on how it begins:
//
// - "browser storage/": settings, autosaves and Mine, which stay in the browser's storage.
// - "this device/": the file that the user has last picked, dropped or pasted. It can only be read.
// - Any other is written as a download. A design is also kept in the storage, so that Mine and Recent can open it.

const files = (() => {
  const OWN_FOLDER = "browser storage/";
  const DEVICE_FOLDER = "this device/";
  /** The app refuses a larger file by its length alone, so it is not read. */
  const MOST_BYTES = 512 * 2 ** 20;

  const encoder = new TextEncoder();
  const decoder = new TextDecoder();
  let received = { path: undefined };
  let downloaded = { path: undefined };

  function download(path, bytes) {
    if (downloaded.url) URL.revokeObjectURL(downloaded.url);
    const type = path.endsWith(".html") ? "text/html" : "application/octet-stream";
    downloaded = { path, url: URL.createObjectURL(new Blob([bytes], { type })) };
    Object.assign(document.createElement("a"), { href: downloaded.url, download: path.split("/").pop() }).click();
  }

  /** Gives the path at which the app can read `file`. If the browser cannot read it, nothing is there. */
  async function receive(file) {
    const path = DEVICE_FOLDER + file.name;
    try {
      const bytes = new Uint8Array(file.size > MOST_BYTES ? 0 : await file.arrayBuffer());
      received = { path, bytes, length: file.size, modified: file.lastModified };
    } catch {
      received = { path: undefined };
    }
    return path;
  }

  return {
    receive,

    /** Calls `reply` once, with a path or with nothing. */
    pick(reply) {
      const picker = document.getElementById("picker");
      const answer = async (file) => {
        picker.onchange = picker.oncancel = null;
        reply(file && (await receive(file)));
      };
      picker.value = "";
      picker.onchange = () => answer(picker.files[0]);
      picker.oncancel = () => answer(undefined);
      picker.click();
    },

    /** Opens the latest download, such as a worksheet, in a tab of its own. */
    show(path) {
      if (path === downloaded.path) open(downloaded.url, "_blank");
    },

    read(path) {
      if (path === received.path) return received.bytes;
      const file = storage.read(path);
      return file && encoder.encode(file.text);
    },

    /** Gives its length, and when it was written. */
    describe(path) {
      if (path === received.path) return [received.length, received.modified];
      const file = storage.read(path);
      return file && [file.text.length, file.modified];
    },

    list: (folder) => storage.paths().filter((path) => path.startsWith(`${folder}/`)),

    isKept: (path) => storage.read(path) !== undefined,

    /** Gives the reason if it fails. */
    write(path, bytes) {
      if (path.startsWith(OWN_FOLDER)) return storage.write(path, decoder.decode(bytes));
      download(path, bytes);
      // The download is what counts. If the copy has no room, an older one must not pass for it.
      if (path.endsWith(".ron") && storage.write(path, decoder.decode(bytes))) storage.remove(path);
    },
  };
})();
