// CodeMirror's look. It arrives with the code, and has the measures of the stand-in in formula-input.css.
import { EditorView } from "@codemirror/view";

const MARK = "color-mix(in srgb, var(--bad) 18%, transparent)";

export const theme = EditorView.theme({
  "&": { maxHeight: "var(--max-height)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { borderRadius: "9px", font: "inherit" },
  ".cm-content": { padding: "10px 0", caretColor: "var(--ink)" },
  ".cm-line": { padding: "0 12px" },

  ".cm-gutters": { border: "none", background: "none", color: "var(--faint-ink)" },
  ".cm-lineNumbers .cm-gutterElement": {
    minWidth: "var(--gutter)",
    padding: "0 0 0 4px",
    fontSize: "0.8em",
    lineHeight: "2",
  },

  ".token-keyword, .option-keyword .cm-completionLabel": { color: "var(--exact)" },
  ".token-function": { color: "var(--accent)" },
  ".token-number": { color: "var(--good)" },
  ".token-string": { color: "color-mix(in srgb, var(--warm) 65%, var(--ink))" },
  ".token-comment": { color: "var(--faint-ink)" },

  "&.cm-focused .cm-matchingBracket": {
    borderRadius: "2px",
    background: "var(--accent-wash)",
    outline: "1px solid var(--edge)",
  },
  "&.cm-focused .cm-nonmatchingBracket": { background: "none", color: "var(--bad)" },

  // CodeMirror's own underline is a picture, which would need an exception in a content security policy.
  ".cm-lintRange-error": {
    paddingBottom: "0",
    borderBottom: "2px solid var(--bad)",
    borderRadius: "2px 2px 0 0",
    background: MARK,
  },
  ".cm-lintRange-error, .cm-lintRange-error *": { color: "var(--ink)" },
  ".cm-lintPoint:after": {
    inset: "0 auto -2px 0",
    width: "1ch",
    border: "none",
    borderBottom: "2px solid var(--bad)",
    background: MARK,
  },

  ".cm-tooltip": {
    width: "max-content",
    maxWidth: "min(300px, 100vw - 16px)",
    overflow: "hidden auto",
    border: "1px solid var(--edge)",
    borderRadius: "10px",
    background: "var(--paper)",
    boxShadow: "var(--shadow)",
    font: "13px / 1.45 -apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto, Arial, sans-serif",
  },
  ".cm-tooltip-section": { width: "auto" },
  ".cm-diagnostic": { margin: "0", padding: "6px", border: "none", whiteSpace: "normal" },
  ".error-details": { display: "grid", gap: "6px" },
  ".word-help": { padding: "6px 10px" },
  ".cm-completionLabel": { fontFamily: "var(--mono)" },
  ".help": { color: "var(--faint-ink)", fontSize: "12px", whiteSpace: "normal" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": {
    minWidth: "200px",
    maxHeight: "360px",
    padding: "4px",
    font: "inherit",
    "& > li": { padding: "4px 8px", borderRadius: "6px", lineHeight: "1.4" },
    "& > li:hover": { background: "var(--sunken)" },
    "& > li[aria-selected]": {
      background: "var(--accent-wash)",
      color: "inherit",
      outline: "1px solid var(--accent)",
    },
  },
});
