// The service worker, which keeps one whole release and plays that, with or without a network.
//
// The browser looks for a changed worker at each visit. A new release has one, which takes over
// only when it has all of that release's files. The visit after that plays it.

const RELEASE = "RELEASE_FOLDER";
const FILES = RELEASE_FILES;
const PAGE = "./";
// Other copies of the game on the same site have caches of their own.
const OUR_CACHES = `gridloot ${registration.scope} `;
const CACHE = OUR_CACHES + RELEASE;
// The longest that a visit waits to hear whether the site has moved.
const PATIENCE_MS = 1000;

// This fails if anything is missing. The page is kept last, so it stands for the whole release.
async function keepRelease() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  const html = await page.text();
  if (!html.includes(RELEASE)) {
    throw new Error("The page is of another release.");
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  // A browser would not show the response itself, if it had come by way of a redirect.
  await cache.put(PAGE, new Response(html, { headers: page.headers }));
}

async function cachesOfOtherReleases() {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(OUR_CACHES) && name !== CACHE);
}

// This waits for a visit, because the release before may be loading at the moment of the change.
async function dropOtherReleases() {
  const others = await cachesOfOtherReleases();
  const isUpdateUnderWay = registration.installing !== null || registration.waiting !== null;
  if (!isUpdateUnderWay) {
    await Promise.all(others.map((name) => caches.delete(name)));
  }
}

async function answerVisit(event) {
  const asked = fetch(event.request.url, { cache: "no-cache", redirect: "manual" });
  const kept = await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true });
  if (kept === undefined) {
    // Any other app on the same site can delete our cache.
    event.waitUntil(keepRelease());
    return asked;
  }
  event.waitUntil(dropOtherReleases());
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([asked, tooLate]).catch(() => undefined);
  const hasSiteMoved = answer?.type === "opaqueredirect";
  return hasSiteMoved ? answer : kept;
}

async function answerWithFile(request) {
  for (const cacheName of [CACHE, ...(await cachesOfOtherReleases())]) {
    const kept = await caches.match(request, { cacheName, ignoreVary: true });
    if (kept !== undefined) {
      return kept;
    }
  }
  return fetch(request);
}

function isVisit(request) {
  const { origin, pathname } = new URL(request.url);
  const folder = (origin + pathname).replace(/index\.html$/, "");
  return request.mode === "navigate" && folder === registration.scope;
}

addEventListener("install", (event) => event.waitUntil(keepRelease().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  event.respondWith(isVisit(event.request) ? answerVisit(event) : answerWithFile(event.request));
});
