// What the page shows in the app's place: progress while it loads, and a plain message when it cannot go on.

const cover = (() => {
  const element = document.getElementById("cover");
  const progress = element.querySelector("progress");
  const reload = element.querySelector("button");
  reload.addEventListener("click", () => location.reload());
  let hasFailed = false;

  return {
    hasFailed: () => hasFailed,

    showProgress(fraction) {
      progress.value = fraction;
    },

    hide() {
      element.hidden = !hasFailed;
    },

    /** The first failure is the cause of any that follow, so it alone is shown. */
    showFailure(message, details) {
      if (hasFailed) return;
      hasFailed = true;
      document.getElementById("mirror").replaceChildren();
      document.getElementById("cover-message").textContent = message;
      document.getElementById("cover-details").textContent = details;
      progress.hidden = true;
      reload.hidden = false;
      element.hidden = false;
    },
  };
})();
