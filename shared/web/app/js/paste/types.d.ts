/** Games as someone gave them, which their tab keeps so that Back returns to the list. */
interface Pasted {
  text: string;
  /** The game that they are of, unless the text says. */
  kind: Kind;
  /** The name of the file that the text came from. */
  file?: string;
  /** Whether it has yet to be opened. */
  isNew?: boolean;
}
