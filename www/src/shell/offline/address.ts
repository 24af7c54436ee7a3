/** A folder's address and its index.html are one page, whatever the query. */
export function pageAddress(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/index\.html$/, "/");
}

/** Each hosted copy has a cache of its own. */
export function cacheOf(page: string): Promise<Cache> {
  return caches.open(`honest-path:${page}`);
}
