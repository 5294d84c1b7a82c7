// The page's frame, and which view it holds.

import { effect, signal } from "@preact/signals";
import { type ComponentType, render } from "preact";
import icon from "./icon.svg";
import { linkTo, route, VIEWS, type ViewName } from "./route.ts";
import { messageOf, Notice } from "./ui/notice.tsx";
import "./styles/page.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/tables.css";
import "./styles/gomoku.css";

/** Each view is downloaded when it is first shown, with the module that it needs. */
const PAGES: Record<ViewName, { title: string; load: () => Promise<{ default: ComponentType }> }> =
  {
    attacks: { title: "Attacks", load: () => import("./tables/AttacksView.tsx") },
    windows: { title: "Windows", load: () => import("./tables/WindowsView.tsx") },
    export: { title: "Export", load: () => import("./tables/ExportView.tsx") },
    gomoku: { title: "Gomoku", load: () => import("./gomoku/GomokuView.tsx") },
  };

const loaded = signal<Partial<Record<ViewName, ComponentType>>>({});

async function load(view: ViewName): Promise<ComponentType> {
  try {
    return (await PAGES[view].load()).default;
  } catch (error) {
    return () => <p role="alert">This view could not be loaded: {messageOf(error)}</p>;
  }
}

effect(() => {
  const { view } = route.value;
  document.title = `${PAGES[view].title} · rookfive`;
  if (loaded.peek()[view]) return;
  load(view).then((component) => {
    loaded.value = { ...loaded.value, [view]: component };
  });
});

function App() {
  const shown = route.value.view;
  const View = loaded.value[shown];
  return (
    <>
      <header>
        <h1>
          <img src={icon} alt="" />
          <span>rookfive</span>
        </h1>
        <nav aria-label="Views">
          {VIEWS.map((view) => (
            <a key={view} href={linkTo(view)} aria-current={view === shown ? "page" : undefined}>
              {PAGES[view].title}
            </a>
          ))}
        </nav>
      </header>
      <main>{View ? <View /> : <p role="status">Loading…</p>}</main>
      <Notice />
    </>
  );
}

render(<App />, document.body);
