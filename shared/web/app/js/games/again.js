/**
 * The parameters of `/api/init` for another game like this one.
 * @type {(view: View) => Query}
 */
export const sameAgain = (view) => view.options;
