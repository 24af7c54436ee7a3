import { defaultKeymap, history, historyKeymap, indentLess, indentMore, redo, undo } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Editor, EditorOptions } from "../protocol";

const INDENT = "    ";
const COMMANDS = { indent: indentMore, dedent: indentLess, undo, redo };

/** The page's style sheet colours these classes, in the editor and in listings alike. */
const CLASSES = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "py-keyword" },
  { tag: tags.comment, class: "py-comment" },
  { tag: tags.string, class: "py-string" },
  { tag: tags.number, class: "py-number" },
]);

const fromPage = Annotation.define<boolean>();
const markAt = StateEffect.define<number | undefined>();
const MARK = Decoration.line({ class: "faulty" });

const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }): DecorationSet {
    const effect = effects.find((effect) => effect.is(markAt));
    if (effect) return effect.value === undefined ? Decoration.none : Decoration.set(MARK.range(effect.value));
    return docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function createEditor({ parent, text, label, onEdit, onSubmit }: EditorOptions): Editor {
  const submit = (): boolean => {
    onSubmit();
    return true;
  };
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      lineNumbers(),
      highlightActiveLineGutter(),
      highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
      EditorView.lineWrapping,
      history(),
      pythonLanguage,
      indentUnit.of(INDENT),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(CLASSES),
      markedLine,
      keymap.of([
        { key: "Mod-Enter", run: submit },
        { key: "Tab", run: indentMore, shift: indentLess },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorState.phrases.of({ "Control character": "Невидимый символ" }),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      // A phone's keyboard curls quotation marks, which Python refuses.
      EditorView.inputHandler.of((view, from, to, typed) => {
        if (!/^[“”„‘’]$/.test(typed)) return false;
        const insert = /[‘’]/.test(typed) ? "'" : '"';
        view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + 1 }, userEvent: "input.type" });
        return true;
      }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((change) => change.annotation(fromPage))) onEdit(state.doc.toString());
      }),
    ],
  });
  return controlsOf(view);
}

function controlsOf(view: EditorView): Editor {
  const lineAt = (line: number) => view.state.doc.line(Math.min(Math.max(line, 1), view.state.doc.lines));
  const select = (anchor: number, head: number): void => {
    view.dispatch({ selection: { anchor, head }, scrollIntoView: true });
    view.focus();
  };
  return {
    setText(insert): void {
      const { doc } = view.state;
      if (doc.eq(view.state.toText(insert))) return;
      view.dispatch({ changes: { from: 0, to: doc.length, insert }, annotations: fromPage.of(true) });
    },
    markLine: (line) => view.dispatch({ effects: markAt.of(line === undefined ? undefined : lineAt(line).from) }),
    goToLine: (line) => select(lineAt(line).to, lineAt(line).to),
    select,
    insert(text): void {
      view.dispatch(view.state.replaceSelection(text), { scrollIntoView: true, userEvent: "input.type" });
      view.focus();
    },
    run(command): void {
      COMMANDS[command](view);
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
