// The service worker: it keeps one whole version of the site, for when the network is gone.
// The build puts VERSION and FILES (each address with its digest) above these lines.

const FAMILY = `capot ${registration.scope} `;
const CACHE = FAMILY + VERSION;
const HASHED = /\.[0-9a-f]{12}\./; // a file named after its content never changes
const PATIENCE = 4000; // ms: a filtered network may stall instead of refusing

async function keepEverything() {
  const cache = await caches.open(CACHE);
  for (const [address, integrity] of Object.entries(FILES)) {
    const lasting = HASHED.test(address);
    const known = lasting && (await caches.match(address));
    // The digest keeps out a file that is cut short, of another version, or a filter's notice.
    await cache.put(address, known || (await fetch(address, { integrity, cache: lasting ? "default" : "reload" })));
  }
}

// This only runs once no page of the version before is open.
async function dropOlderVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
}

async function answer(request) {
  const address = new URL(request.url).pathname.replace(/\/$/, "/index.html");
  if (HASHED.test(address)) return (await caches.match(address)) ?? fetch(request);
  const kept = await caches.match(address, { cacheName: CACHE });
  if (!kept) return fetch(request);
  const stalled = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const fresh = await Promise.race([fetch(request, { cache: "no-cache" }).catch(() => {}), stalled]);
  return fresh?.status < 400 ? fresh : kept;
}

addEventListener("install", (event) => event.waitUntil(keepEverything()));
addEventListener("activate", (event) => event.waitUntil(dropOlderVersions().then(() => clients.claim())));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
