// A WebSocket's look-alike made of ordinary requests, since iOS refuses `wss:` on a self-signed certificate.

const NEWS_MS = 8000;
const MESSAGE_MS = 4000;

export class Link {
  readyState = WebSocket.CONNECTING;
  #path;
  #sending = Promise.resolve();

  constructor(path) {
    this.#path = path;
    this.#follow()
      .catch(() => {})
      .then(() => this.close());
  }

  async #follow() {
    this.#path += `/${await this.#text("", MESSAGE_MS)}`;
    this.readyState = WebSocket.OPEN;
    this.onopen();
    while (this.readyState === WebSocket.OPEN)
      for (const data of (await this.#text("/news", NEWS_MS)).split("\n"))
        if (data) queueMicrotask(() => this.onmessage?.({ data })); // A page's error is not the network's.
  }

  /** One after the other, so that they arrive in order. */
  send(body) {
    this.#sending = this.#sending
      .then(() => this.#text("/message", MESSAGE_MS, body))
      .catch(() => this.close());
  }

  post(path, patience, body) {
    return fetch(this.#path + path, { method: "POST", body, signal: AbortSignal.timeout(patience) });
  }

  close() {
    if (this.readyState === WebSocket.CLOSED) return;
    this.readyState = WebSocket.CLOSED;
    this.onclose?.();
  }

  async #text(...request) {
    const response = await this.post(...request);
    if (!response.ok) throw new Error(response.statusText);
    return response.text();
  }
}
