import { EventEmitter, once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

const read = (name) => readFileSync(new URL(import.meta.resolve(name)), "utf8");
const SCRIPTS = [
  read("@testing-library/dom/dist/@testing-library/dom.umd.js"),
  read("./inside.js"),
];

/** Stands before the page's server, to add scripts and to see responses, as WebDriver cannot. */
export class Site extends EventEmitter {
  scripts = [...SCRIPTS];

  async open(baseURL) {
    this.server = createServer(async (request, response) => {
      const [type, body] = await this.answer(request, baseURL);
      response.setHeader("content-type", type).end(body);
    });
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.server.address().port}${new URL(baseURL).pathname}`;
  }

  async answer(request, baseURL) {
    if (request.url === "/testing.js") return ["text/javascript", this.scripts.join(";\n")];
    if (request.url === "/fault") {
      this.emit("pageerror", new Error(await buffer(request)));
      return ["text/plain", ""];
    }
    const answer = await fetch(new URL(request.url, baseURL));
    const body = await buffer(answer.body);
    this.emit("response", { body: () => body });
    const type = answer.headers.get("content-type") ?? "text/plain";
    if (!type.includes("html")) return [type, body];
    return [
      type,
      String(body).replace(/<meta charset.*?>/, '$&<script src="/testing.js"></script>'),
    ];
  }

  close() {
    this.server.close().closeAllConnections();
  }
}
