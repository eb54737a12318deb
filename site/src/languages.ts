// The programming languages that the editor takes.

export interface Language {
  name: string;
  /** What to call a program's file, and an accepted solution's. */
  files: [own: string, reference: string];
  runsHere: boolean;
  /** What gives a pasted source away. The languages are asked in their order here. */
  sign: RegExp;
}

export const LANGUAGES: Record<string, Language> = {
  cpp: { name: "C++", files: ["main.cpp", "accepted.cpp"], runsHere: false, sign: /^\s*#include\s*[<"]|^public:/m },
  java: {
    name: "Java",
    files: ["Main.java", "Accepted.java"],
    runsHere: false,
    sign: /^import java\.|^\s*(public|static) (static )?(class|void|int|long)\b/m,
  },
  python: {
    name: "Python",
    files: ["main.py", "accepted.py"],
    runsHere: true,
    sign: /^\s*(def \w+\(|from \w+ import |import [\w, ]+$)|^\w[\w, ]*= *(map|int|input)\(/m,
  },
  javascript: {
    name: "JavaScript",
    files: ["main.js", "accepted.js"],
    runsHere: true,
    sign: /^\s*(const|let|var) [\w[{]|^\s*function \w+\(/m,
  },
};

export function languageOf(source: string): string | undefined {
  return Object.entries(LANGUAGES).find(([, { sign }]) => sign.test(source))?.[0];
}
