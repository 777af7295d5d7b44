// The service worker, which keeps one whole release for when there is no network.
//
// The page is asked of the network first, so a new release arrives on the next visit. It names its
// own folder of files, which never change. A running game has loaded all of them, and so loses
// nothing when they are replaced here.

const RELEASE = "RELEASE_FOLDER";
const FILES = RELEASE_FILES;
const PAGE = "./";
// Other copies of the game on the same site have caches of their own.
const OUR_CACHES = `gridloot ${registration.scope} `;
const CACHE = OUR_CACHES + RELEASE;
// In milliseconds. A network that is slower than this is taken for none.
const PATIENCE = 4000;

// If anything is missing, this fails, and the worker of the release before stays in charge.
async function keepRelease() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE)) {
    throw new Error("The page is of another release.");
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put(PAGE, page);
  await skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(OUR_CACHES) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
}

function kept(request) {
  return caches.match(request, { cacheName: CACHE, ignoreVary: true });
}

async function latestPage(request) {
  const asked = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([asked, tooLate]).catch(() => undefined);
  return answer?.ok ? answer : ((await kept(PAGE)) ?? asked);
}

addEventListener("install", (event) => event.waitUntil(keepRelease()));
addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isPage = (origin + pathname).replace(/index\.html$/, "") === registration.scope;
  const fromCacheOrNetwork = async () => (await kept(event.request)) ?? fetch(event.request);
  event.respondWith(isPage ? latestPage(event.request) : fromCacheOrNetwork());
});
