const loaders = new Map<string, string>();

/**
 * Starts the module at `url` as a worker. Only a worker that starts from a blob is bound by the page's content security
 * policy, and that is what keeps a program from reaching any other host.
 */
export function startWorker(url: string): Worker {
  const script = `import ${JSON.stringify(new URL(url, import.meta.url))};`;
  const loader = loaders.get(url) ?? URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  loaders.set(url, loader);
  return new Worker(loader, { type: "module" });
}
