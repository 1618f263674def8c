// The clipboard, for the menus' Copy and Paste. The keys reach the app through eframe.

const clipboard = (() => {
  /** Plain HTTP has no Clipboard API, and this older way works there. */
  function copyByCommand(text) {
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
      // eframe would take it for a press of Ctrl+C.
      event.stopImmediatePropagation();
    };
    addEventListener("copy", fill, { capture: true });
    const isDone = document.execCommand("copy");
    removeEventListener("copy", fill, { capture: true });
    return isDone;
  }

  return {
    async write(text) {
      try {
        await navigator.clipboard.writeText(text);
      } catch {
        if (!copyByCommand(text)) prompt("The browser does not let this page copy. Copy it from here:", text);
      }
    },

    async read(tell) {
      let text;
      try {
        text = await navigator.clipboard.readText();
      } catch {
        // The browser's own dialog takes a paste even where there is no keyboard.
        text = prompt("The browser does not let this page read the clipboard. Paste here:");
      }
      if (text) {
        tell("clipboard-text", text);
      } else {
        tell("no-clipboard-text");
      }
    },
  };
})();
