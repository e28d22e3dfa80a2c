// The page's edges: the canvas, storage and the panels. What they show is decided in Python.
"use strict";

const $ = (id) => document.getElementById(id);
const manifest = JSON.parse($("manifest").textContent);
const canvas = $("game");
const context = canvas.getContext("2d", { alpha: false });
const capot = {};
const scripts = {}; // those that are loaded on demand put their functions here

// Python's memory moves when it grows, so it is looked up each time.
const memory = () => capot.pyodide._module.HEAPU8.buffer;

const storage = {
  get: (key) => localStorage.getItem(key),
  set: (key, text) => localStorage.setItem(key, text),
  remove: (key) => localStorage.removeItem(key),
  names: () => Object.keys(localStorage),
};

const scrolled = new Map(); // how far down each page of the panel was left
let panelKey = "";

const page = {
  language: navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in manifest.words) ?? "en",
  calm: matchMedia("(prefers-reduced-motion: reduce)").matches,
  frameTime: performance.now(),

  present(address) {
    const { width, height } = canvas;
    const bytes = new Uint8ClampedArray(memory(), address, width * height * 4);
    context.putImageData(new ImageData(bytes, width, height), 0, 0);
  },

  setLanguage(language) {
    const words = manifest.words[language];
    document.documentElement.lang = language;
    for (const element of document.querySelectorAll("[data-word]")) element.textContent = words[element.dataset.word];
    for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = words[element.dataset.label];
  },

  fill(id, markup) {
    const element = $(id);
    if (!element) return;
    const focused = element.contains(document.activeElement) && document.activeElement.value;
    element.innerHTML = markup;
    // A keyboard user keeps their place when a button is drawn again.
    if (focused) element.querySelector(`[value="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
  },

  show(tab, key, markup) {
    scrolled.set(panelKey, $("panel").scrollTop);
    const hadFocus = $("panel").contains(document.activeElement);
    $("inspector").dataset.tab = tab;
    for (const button of $("tabs").children) button.ariaPressed = button.value === tab;
    $("panel").innerHTML = markup;
    if (hadFocus) $("panel").focus({ preventScroll: true });
    // Python fills in the rest of the page before its frame ends.
    queueMicrotask(() => ($("panel").scrollTop = scrolled.get(key) ?? 0));
    panelKey = key;
  },

  unfold(open) {
    $("inspector").hidden = !open;
    $("hood").ariaExpanded = open;
    send("Panel", "open", open ? "1" : "");
  },

  setField(id, text) {
    if ($(id) && $(id) !== dragged && $(id).value !== text) $(id).value = text;
  },

  fetch: (name) => fetchForPython(name),
  call: (script, name, json) => scripts[script][name](...JSON.parse(json)),
  address: () => location.href.split("#")[0],

  prepend(id, markup, keep) {
    const list = $(id);
    list.insertAdjacentHTML("afterbegin", markup);
    while (list.childElementCount > keep) list.lastElementChild.remove();
  },

  setValues(id, json) {
    const cells = $(id).querySelectorAll("b");
    JSON.parse(json).forEach((text, index) => {
      // Changing a text node is cheaper to lay out than replacing it.
      const node = cells[index].firstChild ?? cells[index].appendChild(new Text());
      if (node.data !== text) node.data = text;
    });
  },

  download(name, text) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },

  // The newer clipboard interface is missing on plain http, which school servers often use.
  copy(text) {
    const supply = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply, { once: true });
    document.execCommand("copy");
  },

  toggleFullScreen() {
    const change = document.fullscreenElement ? document.exitFullscreen() : $("stage").requestFullscreen?.();
    change?.catch(console.warn);
  },
};
