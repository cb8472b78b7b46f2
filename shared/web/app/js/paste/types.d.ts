/** Games as someone gave them, which their tab keeps so that Back returns to the list. */
interface Pasted {
  /** What was typed, or else the bytes of a file. */
  text?: string;
  base64?: string;
  /** The game that they are of, unless the text says. */
  kind: Kind;
  /** The file's name. */
  file?: string;
  /** Whether it has yet to be opened. */
  isNew?: boolean;
}
