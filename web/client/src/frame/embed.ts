// `<durak-table>`, for a host site's pages. It is built apart from the client, as /embed.js.
import { type FrameState, NO_TABLE } from "./messages";

type TokenSource = () => string | null | Promise<string | null>;

const TOKEN_WITHIN_MS = 10_000;
const RETRY_MS = 3000;
const ANSWER_WITHIN_MS = 3000;
const STYLE = `:host { display: block; height: 40rem } :host([hidden]) { display: none }
  iframe { display: block; width: 100%; height: 100%; border: 0 }`;

const script = document.currentScript;
if (!(script instanceof HTMLScriptElement))
  throw new Error('Load embed.js by <script src>, with no type="module".');
const client = new URL(".", script.src);

async function fetchToken(url: string): Promise<string | null> {
  const response = await fetch(url, { cache: "no-store", signal: AbortSignal.timeout(TOKEN_WITHIN_MS) });
  if (response.status === 401 || response.status === 403) return null;
  if (!response.ok) throw new Error(`${url} answered with status ${response.status}.`);
  return (await response.text()).trim();
}

class DurakTable extends HTMLElement {
  static observedAttributes =
    "table-id tournament-id compact lobby token-url language scheme accent felt hide".split(" ");

  #root = this.attachShadow({ mode: "open" });
  #frame: HTMLIFrameElement | null = null;
  /** Until the frame has spoken, it would miss what we post. */
  #isListening = false;
  #state = NO_TABLE;
  #getToken: TokenSource | null = null;
  /** Counts changes of user and of frame, so that a token that was on its way is dropped. */
  #round = 0;
  #retry: number | undefined;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.#root.adoptedStyleSheets = [sheet];
    // If the page set it before this script ran, it hides our setter.
    if (Object.hasOwn(this, "getToken")) {
      this.#getToken = this.getToken;
      Reflect.deleteProperty(this, "getToken");
    }
  }

  /** The detail of the latest `durak-state` event. */
  get state(): FrameState {
    return this.#state;
  }

  get getToken(): TokenSource | null {
    return this.#getToken;
  }

  set getToken(source: TokenSource | null) {
    // Frameworks pass a new function at each render, and each new token costs a new connection.
    const isSwitched = Boolean(source) !== Boolean(this.#getToken);
    this.#getToken = source;
    if (isSwitched) this.refreshToken();
  }

  /** For when the page's user has changed. */
  refreshToken(): void {
    this.#round++;
    void this.#sendToken();
  }

  connectedCallback(): void {
    this.#show();
  }

  disconnectedCallback(): void {
    this.#close();
  }

  /** With this defined, `moveBefore()` keeps the frame as it is. */
  connectedMoveCallback(): void {}

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    // Even the same id leads back to its table, which the player may have left for the lobby.
    if (name === "table-id" || name === "tournament-id") this.#show();
    else if (before === now) return;
    else if (name === "compact" || name === "lobby") this.#show();
    else if (name === "token-url") this.refreshToken();
    else this.#configure();
  }

  /** Empty for the lobby. A table goes before a tournament. */
  #route(): string {
    const read = (name: string) => encodeURIComponent(this.getAttribute(name) ?? "");
    const [table, tournament, isCompact] = [
      read("table-id"),
      read("tournament-id"),
      this.hasAttribute("compact"),
    ];
    if (table) return `${isCompact ? "embed" : "table"}/${table}`;
    return tournament && `${isCompact ? "embed/" : ""}tournament/${tournament}`;
  }

  #show(): void {
    const route = this.#route();
    // These hold from the first paint, before any message could come. Changing them later would reload the frame.
    const first = new URL(client);
    for (const name of ["scheme", "language"]) {
      const value = this.getAttribute(name);
      if (value) first.searchParams.set(name, value);
    }
    const address = new URL(`#/${route}`, this.#frame?.src ?? first).href;
    if (!this.isConnected || !(route || this.hasAttribute("lobby"))) this.#close();
    // Unlike a new `src`, this adds no step to the page's history.
    else if (this.#isListening) this.#frame?.contentWindow?.location.replace(address);
    else if (this.#frame?.src !== address) this.#open(address);
  }

  #open(src: string): void {
    const frame = document.createElement("iframe");
    Object.assign(frame, { src, title: "Durak", allow: "fullscreen; autoplay; clipboard-write" });
    frame.onload = () =>
      setTimeout(() => {
        if (frame !== this.#frame || this.#isListening) return;
        console.error(`<durak-table>: ${client} is silent. Is ${location.origin} in DURAK_ALLOWED_ORIGINS?`);
      }, ANSWER_WITHIN_MS);
    this.#frame = frame;
    window.addEventListener("message", this.#hear);
    this.#root.replaceChildren(frame);
  }

  #close(): void {
    window.removeEventListener("message", this.#hear);
    this.#root.replaceChildren();
    this.#frame = null;
    this.#isListening = false;
    this.#round++;
    this.#announce(NO_TABLE);
  }

  #hear = ({ source, origin, data }: MessageEvent): void => {
    if (!this.#frame || source !== this.#frame.contentWindow || origin !== client.origin) return;
    const { type, ...state } = data ?? {};
    if (type === "durak:token-request") {
      this.#isListening = true;
      this.#configure();
      void this.#sendToken();
    } else if (type === "durak:state") this.#announce(state);
  };

  #announce(state: FrameState): void {
    if (JSON.stringify(state) === JSON.stringify(this.#state)) return;
    this.#state = state;
    this.dispatchEvent(new CustomEvent("durak-state", { detail: state, bubbles: true, composed: true }));
  }

  #post(message: object): void {
    if (this.#isListening) this.#frame?.contentWindow?.postMessage(message, client.origin);
  }

  #configure(): void {
    const read = (name: string) => this.getAttribute(name) || null;
    this.#post({
      type: "durak:configure",
      language: read("language"),
      theme: { scheme: read("scheme"), accent: read("accent"), felt: read("felt") },
      hide: read("hide")?.match(/[^\s,]+/g) ?? [],
    });
  }

  async #sendToken(): Promise<void> {
    clearTimeout(this.#retry);
    if (!this.#isListening) return;
    const [round, url] = [this.#round, this.getAttribute("token-url")];
    try {
      const token = (await (this.#getToken ? this.#getToken() : url && fetchToken(url))) || null;
      // Such as a sign-in page that the request was sent on to, or JSON.
      if (token !== null && !(typeof token === "string" && /^[\w.~+/=-]+$/.test(token)))
        throw new Error(`${this.#getToken ? "getToken" : url} gave something other than the bare token.`);
      if (round === this.#round) this.#post({ type: "durak:token", token });
    } catch (error) {
      if (round !== this.#round) return;
      console.error("<durak-table> got no token, and will try again.", error);
      clearTimeout(this.#retry);
      this.#retry = window.setTimeout(() => this.#sendToken(), RETRY_MS);
    }
  }
}

if (!customElements.get("durak-table")) customElements.define("durak-table", DurakTable);
