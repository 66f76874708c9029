// Keeps the site for use offline. tools/page/offline.ts puts BUILD above this line.
/* global BUILD */

// Caches are shared by a whole origin, which may host other copies of the site under other paths.
const PREFIX = `fieldcurve ${self.registration.scope} `;
const CACHE = PREFIX + BUILD.version;

const AS_KEPT = { ignoreVary: true, ignoreSearch: true };

/** Milliseconds that the host gets to send a newer page. */
const PATIENCE = 2500;

self.addEventListener('install', (event) => {
  // The page is fetched afresh, or a stale one could be kept beside the new scripts.
  const requests = BUILD.files.map((file) => new Request(file, file === './' ? { cache: 'reload' } : {}));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

// A new version becomes active only when no tab still runs the old one, so the old files can go.
self.addEventListener('activate', (event) => {
  const stale = caches.keys().then((names) => names.filter((name) => name.startsWith(PREFIX) && name !== CACHE));
  event.waitUntil(
    stale.then((names) => Promise.all([...names.map((name) => caches.delete(name)), self.clients.claim()])),
  );
});

self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(self.registration.scope))
    event.respondWith(respond(event.request).then(isolated));
});

async function respond(request) {
  const cache = await caches.open(CACHE);
  if (request.mode === 'navigate')
    return newestPage(request, await cache.match(request.url.replace(/index\.html.*/, ''), AS_KEPT));
  const kept = await cache.match(request, AS_KEPT);
  if (kept) return kept;
  const response = await fetch(request);
  // Asset names hold a hash of their content, so a kept one never goes stale.
  if (response.ok && request.url.includes('/assets/'))
    await cache.put(request, response.clone()).catch(() => undefined);
  return response;
}

/** The host's page, unless the host is down, slow or failing and there is a kept one. */
function newestPage(request, kept) {
  if (!kept) return fetch(request);
  const fresh = fetch(request).then(async (response) => {
    // Read to its end, since a host may also hang after the headers.
    await response.clone().blob();
    return response.status < 400 ? response : kept;
  });
  return Promise.race([fresh.catch(() => kept), new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]);
}

/** Static hosts do not send these headers, and with them browsers give a clock 20 to 50 times as fine. */
function isolated(response) {
  if (!response.ok) return response;
  const headers = new Headers(response.headers);
  headers.set('Cross-Origin-Opener-Policy', 'same-origin');
  headers.set('Cross-Origin-Embedder-Policy', 'require-corp');
  return new Response(response.body, { status: response.status, headers });
}
