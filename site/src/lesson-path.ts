/** Where the lesson on a `family` is, from the site's root. */
export function lessonPath(family: string, locale: string): string {
  return `lessons/${family}.${locale}.html`;
}
