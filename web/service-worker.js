// Keeps the site for use offline. assemble.mjs defines RELEASE and FILES before this.
//
// A visit gets the kept release at once. Meanwhile the browser looks whether this script has changed, and if so the new
// release is fetched whole and replaces the old one, for the visit after.

// Several copies of the site can share a host, each in its own folder.
const CACHE_PREFIX = `glidery ${registration.scope} `;
const CACHE = CACHE_PREFIX + RELEASE;

async function keepRelease() {
  const cache = await caches.open(CACHE);
  // The browser's ordinary cache may hold the last release under the same names.
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const isFolder = origin + pathname === registration.scope;
  const kept = await caches.match(isFolder ? "index.html" : origin + pathname, { cacheName: CACHE });
  // Some hosts redirect index.html to its folder, and a browser refuses a page that says it was redirected.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepRelease()));
addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
