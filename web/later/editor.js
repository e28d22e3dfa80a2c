// The workshop's editor. Python tells it what to hold, and is told of each change.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { unifiedMergeView } from "@codemirror/merge";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, Transaction } from "@codemirror/state";
import { EditorView, drawSelection, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const comparison = new Compartment();
const left = new Map(); // by file: its undo history, cursor and scroll
let view, file, original, scroll;

function run() {
  send("Panel", "run", "");
  canvas.focus({ preventScroll: true });
  return true;
}

const extensions = (label, words, longest) => [
  lintGutter(), lineNumbers(), history(), drawSelection(), highlightActiveLine(), highlightSelectionMatches(),
  pythonLanguage, syntaxHighlighting(classHighlighter), indentUnit.of("    "), indentOnInput(), bracketMatching(),
  search({ top: true }), comparison.of([]), EditorView.darkTheme.of(true), EditorState.phrases.of(words),
  EditorView.contentAttributes.of({ "aria-label": label, tabindex: 0 }),
  // Tab indents here, so Esc is the way out: it gives the keys back to the game.
  keymap.of([{ key: "Mod-Enter", run }, ...searchKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
  EditorState.changeFilter.of(({ newDoc, startState }) => newDoc.length <= Math.max(longest, startState.doc.length)),
  EditorView.domEventObservers({ scroll: () => void (scroll = view.scrollSnapshot()) }),
  EditorView.updateListener.of(({ transactions, state }) => {
    const typed = transactions.some((change) => change.docChanged && !change.annotation(Transaction.remote));
    if (typed) send("Panel", "edit", state.doc.toString().toWellFormed());
  }),
];

scripts.editor = {
  open(key, text, itsOriginal, label, words, longest) {
    if (view) left.set(file, { state: view.state, scroll });
    view?.destroy();
    const kept = left.get(key)?.state.doc.toString() === text ? left.get(key) : {};
    const state = kept.state ?? EditorState.create({ doc: text, extensions: extensions(label, words, longest) });
    [file, original, scroll] = [key, itsOriginal, kept.scroll];
    view = new EditorView({ state, parent: $("editor"), scrollTo: scroll });
    this.blame(0);
  },

  replace(text) {
    // Only the part that differs, so that the reader keeps their place.
    const old = view.state.doc.toString();
    let from = 0, tail = 0;
    while (from < old.length && old[from] === text[from]) from++;
    while (tail < Math.min(old.length, text.length) - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    const changes = { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
    view.dispatch({ changes, filter: false, annotations: Transaction.remote.of(true) });
  },

  compare(on) {
    const options = { original, mergeControls: false, collapseUnchanged: { margin: 3 } };
    view.dispatch({ effects: comparison.reconfigure(on ? unifiedMergeView(options) : []) });
  },

  go(number) {
    const line = view.state.doc.line(Math.min(number, view.state.doc.lines));
    view.dispatch({ selection: { anchor: line.from }, effects: EditorView.scrollIntoView(line.from, { y: "center" }) });
    return line;
  },

  blame(number, message) {
    const line = number && this.go(number);
    const faults = line ? [{ from: line.to - line.text.trimStart().length, to: line.to, severity: "error", message }] : [];
    view.dispatch(setDiagnostics(view.state, faults));
  },
};
