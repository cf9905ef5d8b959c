// The page's half of `crawler.py`. It runs before the client does.
{
  const CONTROLS = "a[href], button, summary, input[type=radio], input[type=checkbox]";
  const IDLE = ":disabled, [aria-disabled=true], [aria-current], [type=radio]:checked, form:invalid [type=submit]";
  // One of each stands for the rest.
  const ALIKE = [".hand > *", ".gifts button", ".past-games a", ".leaderboard button"];

  if (sessionStorage.guest) {
    localStorage.clear();
    localStorage["durak.guest"] = sessionStorage.guest;
  }

  // Switching or forgetting an account changes the scene, though it sends no mutation.
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    if (key === "durak.guest") crawler.hasActed = true;
    setItem.call(this, key, value);
  };

  const unanswered = new Set(["connection"]);
  let socket;
  window.WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args);
      socket = this;
      unanswered.clear();
      unanswered.add("connection");
      this.addEventListener("message", ({ data }) => this === socket && unanswered.delete(JSON.parse(data).id ?? "connection"));
    }
    send(data) {
      const { type, id, payload } = JSON.parse(data);
      if (type === "subscribe") unanswered.add(id);
      if (type === "complete") unanswered.delete(id);
      if (payload?.query?.startsWith("mutation")) crawler.hasActed = true;
      super.send(data);
    }
  };

  // What a copy shows comes only once the browser has answered.
  if (navigator.clipboard) {
    const writeText = navigator.clipboard.writeText.bind(navigator.clipboard);
    navigator.clipboard.writeText = (text) => {
      unanswered.add("clipboard");
      return writeText(text).finally(() => unanswered.delete("clipboard"));
    };
  }

  function nameOf(control) {
    const label = control.type === "radio" ? control.closest("fieldset").querySelector("legend") : control.closest("label");
    // Small print and numbers change while the control stays what it is.
    const copy = (label ?? control).cloneNode(true);
    for (const small of copy.querySelectorAll("small")) small.remove();
    const words = control.ariaLabel ?? copy.textContent;
    const name = ALIKE.find((selector) => control.matches(selector)) ?? words.replace(/\d/g, "").trim();
    const dialog = control.closest("dialog");
    return dialog ? `${dialog.querySelector("h2").textContent} > ${name}` : name;
  }

  /** Scrolls to a control. Gives a point on it, unless something covers it. */
  function pointOn(control) {
    control.scrollIntoView({ block: "center" });
    const [box] = control.getClientRects();
    const across = control.dataset.card ? 0.25 : 0.5;
    const point = box && { x: box.x + box.width * across, y: box.y + box.height / 2 };
    return point && control.contains(document.elementFromPoint(point.x, point.y)) ? point : null;
  }

  const controls = () => [...document.querySelectorAll(CONTROLS)].filter((control) => !control.matches(IDLE));

  const isBusy = () => unanswered.size || document.querySelector("main[aria-busy]");

  let heard = [];
  for (const type of ["click", "input", "cancel"]) {
    const note = ({ target }) => {
      const control = target.closest("label")?.control ?? target.closest(`${CONTROLS}, input[type=range]`);
      if (control) heard.push(nameOf(control));
      else if (target.matches("dialog")) heard.push("a dialog's backdrop");
    };
    document.addEventListener(type, note, true);
  }

  window.crawler = {
    hasActed: false,
    find: (name) => controls().filter((control) => nameOf(control) === name).values().map(pointOn).find(Boolean),
    names: (within) => controls().filter((control) => control.closest(`dialog, ${within}`) && pointOn(control)).map(nameOf),
    /** Waits until the server has answered and the page is drawn. Gives what has been pressed since the last call. */
    async settle() {
      await document.fonts.ready;
      for (let calm = 0; calm < 3; calm = isBusy() ? 0 : calm + 1) await new Promise(requestAnimationFrame);
      const pressed = [...new Set(heard)];
      heard = [];
      return pressed;
    },
    hasHeard: () => heard.length > 0,
  };
}
