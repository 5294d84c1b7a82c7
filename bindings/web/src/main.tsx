// The page's frame, and which view it holds.

import { computed, effect, signal } from "@preact/signals";
import { type ComponentType, render } from "preact";
import icon from "./icon.svg";
import { arrival, follow, linkTo, parseLink, VIEWS, type ViewName } from "./route.ts";
import { messageOf, Notice } from "./ui/notice.tsx";
import "./styles/page.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/tables.css";
import "./styles/gomoku.css";
import "./styles/study.css";

interface Page {
  title: string;
  module: () => Promise<{ ready: () => Promise<unknown> }>;
  /** Its code may call the module as it loads. */
  view: () => Promise<{ default: ComponentType; start?: () => Promise<void> }>;
}

const small = () => import("./tables/module.ts");
const variants = () => import("./variants/module.ts");
const large = () => import("./gomoku/module.ts");

/** Each view is downloaded when it is first shown. None awaits at its top level, which WebKit gets wrong. */
const PAGES: Record<ViewName, Page> = {
  attacks: { title: "Attacks", module: small, view: () => import("./tables/AttacksView.tsx") },
  pieces: { title: "Pieces", module: large, view: () => import("./pieces/PiecesView.tsx") },
  variants: {
    title: "Variants",
    module: variants,
    view: () => import("./variants/VariantsView.tsx"),
  },
  windows: { title: "Windows", module: small, view: () => import("./tables/WindowsView.tsx") },
  export: { title: "Export", module: large, view: () => import("./tables/ExportView.tsx") },
  gomoku: { title: "Gomoku", module: large, view: () => import("./gomoku/GomokuView.tsx") },
};

const shown = computed(() => arrival.value.view);
const loaded = signal<Partial<Record<ViewName, ComponentType>>>({});
/** The views that are loading or have loaded. One that failed is tried again at the next visit. */
const begun = new Set<ViewName>();

async function load(name: ViewName): Promise<ComponentType> {
  try {
    await (await PAGES[name].module()).ready();
    const view = await PAGES[name].view();
    await view.start?.();
    return view.default;
  } catch (error) {
    begun.delete(name);
    return () => <p role="alert">This view could not be loaded: {messageOf(error)}</p>;
  }
}

effect(() => {
  const name = shown.value;
  document.title = `${PAGES[name].title} · rookfive`;
  if (begun.has(name)) return;
  begun.add(name);
  load(name).then((component) => {
    loaded.value = { ...loaded.value, [name]: component };
  });
});

document.addEventListener("paste", (event) => {
  const isTyping = (event.target as Element).matches?.("textarea, [type=search], [type=text]");
  const link = parseLink(event.clipboardData?.getData("text/plain") ?? "");
  if (link && !isTyping) {
    follow(link);
    event.stopImmediatePropagation();
    event.preventDefault();
  }
});

function App() {
  const View = loaded.value[shown.value];
  return (
    <>
      <header>
        <h1>
          <img src={icon} alt="" />
          <span>rookfive</span>
        </h1>
        <nav aria-label="Views">
          {VIEWS.map((view) => (
            <a
              key={view}
              href={linkTo(view)}
              aria-current={view === shown.value ? "page" : undefined}
            >
              {PAGES[view].title}
            </a>
          ))}
        </nav>
        <p class="hint">
          <span>
            See how lookup tables work, invent a chess variant and play it, or study gomoku games.
          </span>{" "}
          <a href="manual/web.html">Read the manual</a>
        </p>
      </header>
      <main>{View ? <View /> : <p role="status">Loading…</p>}</main>
      <Notice />
    </>
  );
}

render(<App />, document.body);
