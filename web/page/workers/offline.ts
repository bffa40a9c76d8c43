// The service worker. It keeps one whole release, and asks the network first for the page itself.

/** The build puts this before the script. */
declare const RELEASE: { version: string; files: string[] };

const worker = self as unknown as ServiceWorkerGlobalScope;
// Other sites, and other copies of this one, may share the host and so its caches.
const PREFIX = `gridquest ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.version;
const PATIENCE_MS = 2500;

async function keepRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOlderReleases(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const kept = (file: RequestInfo): Promise<Response | undefined> =>
    caches.match(file, { cacheName: CACHE, ignoreVary: true });
  if (request.mode !== "navigate") return (await kept(request)) ?? fetch(request);

  const fresh = fetch(request, { cache: "no-cache" });
  const tooSlow = new Promise<undefined>((giveUp) => setTimeout(giveUp, PATIENCE_MS));
  const page = await Promise.race([fresh.catch(() => undefined), tooSlow]);
  return page && page.status < 500 ? page : ((await kept("index.html")) ?? fresh);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
