// Loads the bundles that web/build/bundle.py writes.

function loadPiece(address) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = address;
    script.onload = script.onerror = () => {
      script.remove();
      if (!script.piece) return reject(new Error(`${address} is missing or cut short`));
      $("progress").value += 1;
      // School computers lag behind: this method only reached browsers in 2025.
      resolve(Uint8Array.fromBase64?.(script.piece) ?? Uint8Array.from(atob(script.piece), (c) => c.charCodeAt(0)));
    };
    document.head.append(script);
  });
}

async function loadBundle(name) {
  const pieces = await Promise.all(manifest.bundles[name].map(loadPiece));
  const stream = new Blob(pieces).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return Object.fromEntries(index.map(([path, size]) => [path, bytes.subarray(at, (at += size))]));
}
