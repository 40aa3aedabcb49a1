/** All that the page knows of its session. The views read it and are told when it changes. */

import { browserStore, tabStore } from "../storage.js";
import * as api from "./api.js";
import { Link } from "./link.js";
import { newClientId, Outbox } from "./outbox.js";

/** How long a submission may go unanswered before it is sent again. */
const RESEND_MS = 4000;

export const isOpen = (turn) => turn.status === "queued" || turn.status === "running";

export class Session {
  id = null;
  snapshot = null;
  /** The open turn's reply so far: `{turn, text, status}`. */
  draft = null;
  online = true;
  erased = false;
  /** Why the server would not show the session, if it would not. */
  problem = null;
  outbox = new Outbox(null);
  #link = null;
  #sending = null;
  /** What this tab sent last, and the revision that it had then. */
  #sent = null;
  #resendTimer;
  #changed;

  constructor(changed) {
    this.#changed = changed;
    addEventListener("storage", changed);
    addEventListener("offline", () => this.id || this.setOnline(false));
    addEventListener("online", () => this.id || this.setOnline(true));
  }

  /** A turn is open, or one is waiting to be sent. */
  get working() {
    return Boolean(this.snapshot?.busy || this.outbox.next || this.#behind);
  }

  /** Tabs share the outbox, so another may clear an entry before the turn is in this tab's snapshot. */
  get #behind() {
    const sent = this.#sent;
    if (!sent || sent.revision !== this.snapshot?.revision) return false;
    return !this.outbox.entries.some((entry) => entry.body.client_id === sent.clientId);
  }

  /** With no id, the first submission creates the session. */
  start(id) {
    if (id) {
      this.id = id;
      this.outbox = new Outbox(id);
      this.#link = new Link(id, this);
    }
    this.#update();
  }

  /** `label` is shown in the person's bubble until the server words it. A body with a client id is a retry. */
  submit(fields, label) {
    const body = { client_id: newClientId(), ...fields };
    this.outbox.add({ body, label, revision: this.snapshot?.revision ?? -1 });
    this.#update();
  }

  withdraw(clientId) {
    this.#sent = null;
    this.outbox.remove(clientId);
    this.#update();
  }

  async erase() {
    await api.eraseSession(this.id);
    this.receive({ type: "erased" });
  }

  setOnline(online) {
    if (online === this.online) return;
    this.online = online;
    if (online && this.id) this.#sending = null;
    this.#update();
  }

  receive(frame) {
    if (this.erased) return;
    if (frame.type === "snapshot") this.#accept(frame.snapshot);
    else if (frame.type === "draft") this.#extendDraft(frame.turn, { text: frame.text });
    else if (frame.type === "status") this.#extendDraft(frame.turn, { status: frame.text });
    else if (frame.type === "erased") this.#forget();
    else if (frame.type === "error") this.#refused(frame.client_id, new api.Refusal(frame.status, frame.error));
    else if (frame.revision > this.snapshot?.revision) this.#link.send({ type: "sync" });
    this.#update();
  }

  #extendDraft(turn, part) {
    this.draft = { ...(this.draft?.turn === turn && this.draft), turn, ...part };
  }

  #accept(snapshot) {
    if (snapshot.revision < this.snapshot?.revision) return;
    this.snapshot = snapshot;
    this.problem = null;
    if (!snapshot.busy) this.draft = null;
    this.outbox.settle(snapshot);
    const title = snapshot.turns[0]?.text;
    if (title) browserStore.set("last", { id: this.id, title: title.slice(0, 120) });
  }

  #forget() {
    this.erased = true;
    this.snapshot = null;
    this.outbox.entries = [];
    tabStore.set(`answer:${this.id}`, null);
    this.#link.close();
    if (browserStore.get("last")?.id === this.id) browserStore.set("last", null);
  }

  #refused(clientId, refusal) {
    if (this.id && api.isGone(refusal)) this.#forget();
    else if (!clientId) this.problem = this.snapshot ? null : refusal.message;
    // Another tab got in first. The entry keeps its place, and goes again when that turn is over.
    else if (refusal.code === "session_busy") this.#link.send({ type: "sync" });
    else this.outbox.refuse(clientId, { code: refusal.code, message: refusal.message });
    if (refusal.code === "stale_card") this.#link.send({ type: "sync" });
  }

  #update() {
    this.#flush();
    this.#changed();
  }

  #flush({ overHttp = false } = {}) {
    const entry = this.outbox.next;
    if (!entry || this.snapshot?.busy) this.#sending = null;
    if (!entry || this.#sending === entry.body.client_id) return;
    if (this.id && (!this.snapshot || this.snapshot.busy || !this.online)) return;
    this.#sending = entry.body.client_id;
    this.#sent = this.snapshot && { clientId: this.#sending, revision: this.snapshot.revision };
    clearTimeout(this.#resendTimer);
    if (!overHttp && this.#link?.send({ type: "turn", ...entry.body })) this.#resendLater();
    else this.#post(entry.body);
  }

  #resendLater() {
    clearTimeout(this.#resendTimer);
    this.#resendTimer = setTimeout(() => {
      this.#sending = null;
      const wasBehind = this.#behind;
      this.#sent = null;
      this.#flush({ overHttp: true });
      if (wasBehind) this.#changed();
    }, RESEND_MS);
  }

  async #post(body) {
    let snapshot;
    try {
      if (!this.id) await this.#create();
      snapshot = await api.postTurn(this.id, body);
    } catch (error) {
      if (error instanceof api.Refusal) this.#refused(body.client_id, error);
      else {
        this.online = false;
        this.#link?.restart();
      }
      this.#resendLater();
      this.#update();
      return;
    }
    this.#sent = null;
    this.outbox.remove(body.client_id);
    this.#link.hurry();
    this.receive({ type: "snapshot", snapshot });
  }

  async #create() {
    const language = browserStore.get("language");
    const snapshot = await api.createSession(language ? { language } : {});
    new Outbox(snapshot.id).entries = this.outbox.entries;
    this.outbox.entries = [];
    this.snapshot = snapshot;
    this.online = true;
    history.replaceState(null, "", `/s/${snapshot.id}`);
    this.start(snapshot.id);
  }
}
