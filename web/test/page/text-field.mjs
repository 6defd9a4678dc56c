// A formula's field is a text area until CodeMirror replaces it, which may happen at any moment of a test.

/** Gives the locator of a text box, with methods that work alike on an input, a text area and CodeMirror. */
export function textField(locator) {
  const plainFill = locator.fill.bind(locator);

  /** Runs a function on the element, and again if that has just been replaced. */
  async function onElement(act, argument) {
    for (;;) {
      const outcome = await locator.evaluate(act, argument);
      if (outcome !== undefined) return outcome;
    }
  }

  async function fill(text) {
    if (!(await onElement(isFormulaField))) return plainFill(text);
    const { keyboard } = locator.page();
    await locator.press("ControlOrMeta+a");
    await (text === "" ? keyboard.press("Delete") : keyboard.insertText(text));
  }

  return Object.assign(locator, {
    fill,
    clear: () => fill(""),
    inputValue: () => onElement(textOf),
    /** Pastes over the selection. */
    paste: (text) => onElement(pasteInto, text),
  });
}

// These run in the page.

function isFormulaField(element) {
  return element.isConnected ? element.closest(".formula-input") !== null : undefined;
}

/** CodeMirror draws only the lines in sight, so its document is asked, as `EditorView.findFromDOM` would find it. */
function textOf(element) {
  if (!element.isConnected) return undefined;
  return element.value ?? element.cmTile.root.view.state.doc.toString();
}

function pasteInto(element, text) {
  if (!element.isConnected) return undefined;
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  return element.dispatchEvent(
    new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
  );
}
