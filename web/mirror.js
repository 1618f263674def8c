// Copies the app's controls and texts into hidden elements, because a screen reader cannot see into a canvas.
// src/gui/mirror.rs makes the list. The app's texts are only ever set as text, never as markup.

function makeMirror(tell) {
  const ROLES = { button: "button", checkbox: "checkbox", field: "textbox", picture: "img" };

  const container = document.getElementById("mirror");
  const announcement = document.getElementById("announcement");
  /** From an id to its element, and the item that it shows as JSON. */
  let shown = new Map();
  let focusDescription = "";

  function create({ id, kind }) {
    const element = document.createElement({ slider: "input", text: "p" }[kind] ?? "div");
    // The keyboard stays with the canvas, which moves its own focus.
    if (kind !== "text" && kind !== "picture") element.tabIndex = -1;
    if (kind === "slider") {
      // It rests in the middle, so that each gesture is one step up or down.
      Object.assign(element, { type: "range", min: -1, max: 1, value: 0 });
      element.oninput = () => {
        tell("screen-reader", `${element.valueAsNumber > 0 ? "more" : "less"} ${id}`);
        element.value = 0;
      };
    } else if (kind !== "text") {
      element.setAttribute("role", ROLES[kind]);
      element.onclick = () => {
        document.getElementById("app").focus();
        tell("screen-reader", `${kind === "field" ? "focus" : "click"} ${id}`);
      };
    }
    return element;
  }

  function setAttribute(element, name, value) {
    if (value === null) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, value);
    }
  }

  function fill(element, { kind, name, value, isOn, isDisabled, bounds }, zoom) {
    if (kind === "text") {
      element.textContent = value || name;
    } else {
      element.setAttribute("aria-label", kind === "button" && value ? `${name}, ${value}` : name);
      element.textContent = kind === "field" ? value : "";
      setAttribute(element, "aria-valuetext", kind === "slider" ? value : null);
      setAttribute(element, kind === "checkbox" ? "aria-checked" : "aria-pressed", isOn);
      setAttribute(element, "aria-disabled", isDisabled || null);
    }
    const [left, top, right, bottom] = bounds.map((points) => points * zoom);
    element.style.cssText = `left: ${left}px; top: ${top}px; width: ${right - left}px; height: ${bottom - top}px`;
  }

  function describe({ kind, name, value, isOn }) {
    const state = isOn === null ? "" : isOn ? "on" : "off";
    return [name, kind === "field" ? "" : value, kind, state].filter(Boolean).join(", ");
  }

  /** Says the control that has got the focus, and each live text that is new. */
  function announce(items, before) {
    const focused = items.find((item) => item.hasFocus);
    const description = focused ? describe(focused) : "";
    const news = description === focusDescription ? [] : [description];
    focusDescription = description;
    for (const { id, isLive, name, value } of items) {
      if (isLive && before.get(id)?.text !== (value || name)) news.push(value || name);
    }
    if (news.some(Boolean)) announcement.textContent = news.filter(Boolean).join(". ");
  }

  /** Elements are kept from frame to frame, so that a screen reader does not lose its place. */
  return function update(json, zoom) {
    const items = JSON.parse(json);
    const before = shown;
    shown = new Map();
    for (const item of items) {
      const known = before.get(item.id);
      const element = known?.kind === item.kind ? known.element : create(item);
      const state = JSON.stringify([item, zoom]);
      if (state !== known?.state) fill(element, item, zoom);
      shown.set(item.id, { element, state, kind: item.kind, text: item.value || item.name });
    }
    for (const [id, { element }] of before) {
      if (shown.get(id)?.element !== element) element.remove();
    }
    let next = container.firstChild;
    for (const { element } of shown.values()) {
      if (element === next) {
        next = next.nextSibling;
      } else {
        container.insertBefore(element, next);
      }
    }
    announce(items, before);
  };
}
