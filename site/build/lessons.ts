// The lessons, from the same Markdown that the repository shows.

import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";

import { pythonLanguage } from "@codemirror/lang-python";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { Marked, type RendererObject } from "marked";

import type { Catalogue } from "../src/engine/protocol.ts";
import { LANGUAGES } from "../src/languages.ts";
import { lessonPath } from "../src/lesson-path.ts";

const read = (path: string): string => readFileSync(path, "utf8");

export function escape(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function sourceOf(family: string, locale: string): string {
  return locale === "en" ? `docs/${family}.md` : `docs/${locale}/${family}.md`;
}

function playground(fields: Record<string, string>): string {
  return `../index.html#${new URLSearchParams(fields).toString()}`;
}

function highlighted(python: string): string {
  let html = "";
  const put = (text: string, kind: string): string =>
    (html += kind ? `<span class="${kind}">${escape(text)}</span>` : escape(text));
  highlightCode(python, pythonLanguage.parser.parse(python), classHighlighter, put, () => (html += "\n"));
  return html;
}

/** One lesson in one language. */
interface Lesson {
  family: string;
  locale: string;
  source: string;
  path: string;
}

/** Each file of the lessons by its path in the site: the pages in their `template`, and what they show. */
export function lessonFiles(template: string, { labels, problems }: Catalogue): Map<string, string | Uint8Array> {
  const files = new Map<string, string | Uint8Array>();
  const lessons = [...new Set(problems.map((it) => it.family))].flatMap((family) =>
    Object.keys(labels).map((locale) => ({
      family,
      locale,
      source: sourceOf(family, locale),
      path: lessonPath(family, locale),
    })),
  );
  const link = (to: Lesson, text: string, more = ""): string => `<a href="../${to.path}" ${more}>${escape(text)}</a>`;

  for (const lesson of lessons.filter((it) => existsSync(it.source))) {
    const words = (name: string, locale = lesson.locale): string => labels[locale]?.[name] ?? "";
    const title = ({ family }: Lesson): string =>
      problems.find((it) => it.name === family)?.title[lesson.locale] ?? family;
    const markdown = read(lesson.source);
    const siblings = lessons.filter((it) => it.locale === lesson.locale);
    const translations = lessons.filter((it) => it.family === lesson.family && it !== lesson);
    const fields: Record<string, string> = {
      language: lesson.locale,
      title: escape(`${/^# (.*)/.exec(markdown)?.[1]} · gridtide`),
      theme: escape(words("theme")),
      links: [
        `<a href="${playground({ problem: lesson.family })}">${escape(words("playground"))}</a>`,
        ...translations.map((it) => link(it, words("own-language", it.locale), `class="button" lang="${it.locale}"`)),
      ].join("\n"),
      lessons: siblings.map((it) => link(it, title(it), it === lesson ? 'aria-current="page"' : "")).join("\n"),
      content: new Marked({ renderer: renderer(lesson, lessons, words("open-example"), files) }).parse(markdown, {
        async: false,
      }),
    };
    files.set(
      lesson.path,
      template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => fields[name] ?? ""),
    );
  }
  return files;
}

function renderer(
  lesson: Lesson,
  lessons: Lesson[],
  open: string,
  files: Map<string, string | Uint8Array>,
): RendererObject {
  const inRepository = (href: string): string => posix.join(posix.dirname(lesson.source), href);
  const publish = (path: string, name = path): string => (files.set(`lessons/${name}`, readFileSync(path)), name);
  const draw = (problem: string, grid: string): string => playground({ problem, tab: "draw", grid });

  /** Where a link leads on the site, if anywhere. */
  const target = (href: string): string | undefined => {
    if (/^(#|https?:)/.test(href)) return href;
    const [path = "", anchor] = inRepository(href).split("#");
    const other = lessons.find((it) => it.source === path);
    if (other) return `../${other.path}${anchor ? `#${anchor}` : ""}`;
    if (path.startsWith("examples/")) return draw(lesson.family, read(path));
    if (!path.startsWith("solutions/")) return undefined;
    const language = Object.entries(LANGUAGES).find(
      ([, it]) => posix.extname(it.files[0]) === posix.extname(path),
    )?.[0];
    return language
      ? playground({ problem: posix.parse(path).name, language, code: read(path) })
      : publish(path, `${path}.txt`);
  };

  return {
    heading({ tokens, depth, text }) {
      // As GitHub makes them, so that one link to a section works in both places.
      const id = text
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, "")
        .replaceAll(" ", "-");
      return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    // On a phone a picture's words are small, so it opens by itself.
    image({ href, text }) {
      const path = escape(publish(inRepository(href)));
      return `<a href="${path}"><img src="${path}" alt="${escape(text)}"></a>`;
    },
    link({ href, tokens }) {
      const [to, text] = [target(href), this.parser.parseInline(tokens)];
      return to ? `<a href="${escape(to)}">${text}</a>` : text;
    },
    code({ text, lang = "" }) {
      const block = `<pre>${lang === "python" ? highlighted(text) : escape(text)}</pre>`;
      const [, problem] = /^text (\S+)$/.exec(lang) ?? [];
      const [, solved, file = ""] = /^\$ gridtide solve (\S+) (examples\/\S+)$/m.exec(text) ?? [];
      const to = problem ? draw(problem, `${text}\n`) : solved && draw(solved, read(file));
      return to
        ? `<div class="example">${block}<a class="button" href="${escape(to)}">${escape(open)}</a></div>\n`
        : block;
    },
  };
}
