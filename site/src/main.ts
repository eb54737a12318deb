// The playground.

import "./style/playground.css";

import { toggleTheme, followTheme } from "../../crates/render/src/page/theme.js";
import { element } from "./dom.ts";
import { startDraw } from "./draw/tab.ts";
import { lessonPath } from "./lesson-path.ts";
import { openLink, updateAddress } from "./link.ts";
import { announce, startNotices } from "./notices.ts";
import { startProblem } from "./problem.ts";
import { startTest } from "./test/tab.ts";
import { fillLabels, label, locale, nextLocale, setLocale } from "./words.ts";
import { change, chosenProblem, follow, render, work } from "./work.ts";

const TABS = ["test", "draw"] as const;

function startHeader(): void {
  followTheme(() => undefined);
  element("theme").onclick = toggleTheme;
  const button = element("locale");
  button.onclick = () => {
    setLocale(nextLocale());
    render();
  };
  follow(() => {
    fillLabels();
    Object.assign(button, { textContent: label("own-language", "", nextLocale()), lang: nextLocale() });
    element("lessons", HTMLAnchorElement).href = lessonPath(chosenProblem()?.family ?? "thaw", locale());
  });
}

function startTabs(): void {
  for (const [index, name] of TABS.entries()) {
    const tab = element(`${name}-tab`);
    tab.onclick = () => change({ tab: name });
    tab.onkeydown = ({ key }) => {
      if (key !== "ArrowLeft" && key !== "ArrowRight") return;
      const other = element(`${TABS[1 - index]}-tab`);
      other.click();
      other.focus();
    };
    follow(() => {
      const isChosen = work.tab === name;
      Object.assign(tab, { ariaSelected: String(isChosen), tabIndex: isChosen ? 0 : -1 });
      element(name).hidden = !isChosen;
    });
  }
}

function takeLink(): void {
  if (!openLink()) announce(label("bad-link"));
}

takeLink();
addEventListener("hashchange", takeLink);
startHeader();
startTabs();
startNotices();
startProblem();
startTest();
startDraw();
follow(updateAddress);
document.body.classList.remove("is-starting");
