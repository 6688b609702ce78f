/** Draws each map note as a dot with its page's name. */
import { Container, Graphics, Text } from "pixi.js-legacy";
import { changes } from "./document.ts";
import { JournalEntry } from "./journal.ts";
import { NoteDocument } from "./note.ts";

export function createNoteLayer(onChange: () => void): Container {
  const layer = new Container();
  const drawNotes = (): void => {
    if (layer.children.length + NoteDocument.all.contents.length === 0) return;
    for (const drawn of layer.removeChildren()) drawn.destroy();
    for (const { entryId, pageId, x, y } of NoteDocument.all) {
      const name = JournalEntry.all.get(entryId)?.pages.get(pageId)?.name ?? "";
      const label = new Text(name, { fill: 0xffffff, fontSize: 56 });
      label.position.set(x + 30, y - 34);
      layer.addChild(new Graphics().beginFill(0xffffff).drawCircle(x, y, 20).endFill(), label);
    }
    onChange();
  };
  for (const name of ["Note", "JournalEntry"]) changes.addEventListener(name, drawNotes);
  drawNotes();
  return layer;
}
