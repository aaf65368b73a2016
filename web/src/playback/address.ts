/** A digest of the engine and the sources, which the build fills in. */
declare const BUILD: string;

/** Keeps a browser from joining a cached file of another build to this one. */
export function ofThisBuild(url: URL): URL {
  url.searchParams.set('build', BUILD);
  return url;
}
