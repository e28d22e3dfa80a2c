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

const download = async (name) => new Blob(await Promise.all(manifest.bundles[name].map(loadPiece)));
const bytesOf = async (body) => new Uint8Array(await new Response(body).arrayBuffer());
const gunzip = (blob) => bytesOf(blob.stream().pipeThrough(new DecompressionStream("gzip")));
const unzstd = async (blob) =>
  capot.pyodide.runPython("from compression import zstd; lambda b: zstd.decompress(b.to_bytes())")(await bytesOf(blob)).toJs();

async function unpack(name, blob) {
  const bytes = await (manifest.forPython.includes(name) ? unzstd : gunzip)(blob);
  let at = bytes.indexOf(10) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return Object.fromEntries(index.map(([path, size]) => [path, bytes.subarray(at, (at += size))]));
}

function install(files) {
  for (const [path, bytes] of Object.entries(files)) {
    capot.pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    capot.pyodide.FS.writeFile(path, bytes, { canOwn: true });
  }
}

// The notebook, the workshop and the plots are no part of a first visit.

const later = {}; // by bundle: its promise, then its files or its error

function loadLater(name) {
  const load = async () => {
    const files = await unpack(name, await download(name));
    for (const [path, bytes] of Object.entries(files)) {
      const tag = { css: "style", js: "script" }[path.split(".").pop()];
      if (tag) document.head.append(Object.assign(document.createElement(tag), { textContent: new TextDecoder().decode(bytes) }));
    }
    return (later[name].files = files);
  };
  later[name] ??= { promise: load() };
  later[name].promise.catch((error) => (later[name].error = error));
  return later[name].promise;
}

// Python cannot wait, so it asks on each frame until the answer is yes.
function fetchForPython(name) {
  if (!later[name]) loadLater(name);
  const { files, error } = later[name];
  if (error) {
    delete later[name];
    throw error;
  }
  if (files) install(files);
  return Boolean(files);
}

// A lesson can be read while Python is still on its way.
async function showLessonEarly(name) {
  const language = document.documentElement.lang;
  page.unfold(true);
  const [files] = await Promise.all([loadLater(`lessons-${language}`), loadLater("notebook")]);
  const html = files[`/later/lessons/${language}/${name}.html`];
  if (!html || window.capot) return;
  page.show("notebook", `notebook/${name}`, new TextDecoder().decode(html));
  for (const control of $("panel").querySelectorAll("button, input, textarea")) control.disabled = true;
}
