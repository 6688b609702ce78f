/**
 * Resolves a document class by name at run time. A scene, an actor or a compendium constructs
 * documents whose classes import it, so it cannot import them.
 */
import type { DocumentName } from "../protocol.ts";
import type { DocumentClass } from "./document.ts";

const classesByName = new Map<DocumentName, DocumentClass>();

export function registerDocumentClass(Class: DocumentClass): void {
  classesByName.set(Class.documentName, Class);
}

export function getDocumentClass(documentName: DocumentName): DocumentClass {
  const Class = classesByName.get(documentName);
  if (!Class) throw new TypeError(`No class is registered for documentName "${documentName}"`);
  return Class;
}
