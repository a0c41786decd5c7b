// Reads a route out of an address that has been through chat and mail programs.

/** A link that is wrapped in another is escaped once more each time. */
const MOST_WRAPPINGS = 4;

/** Words with slashes between them. A comma or hyphen belongs only after a digit and before a short word. */
const ROUTE = /^(?:[a-z\d/]|(?<=\d)[,-](?=[a-z]\d))*/;

/**
 * The parts of the route in an address: `["review", "code", "3"]` for `#Review/CODE/3).`
 * @param {{ hash: string, search: string }} address
 */
export function routeIn({ hash, search }) {
  // A `#` that was escaped leaves the route at the end of the query.
  const fragment = hash || (/%(?:25)*23.*/.exec(search)?.[0] ?? "");
  const text = plain(unescaped(fragment)).replace(/^[#!/\s]+/, "");
  return (ROUTE.exec(text)?.[0] ?? "").split("/").filter(Boolean);
}

/** Unlike `decodeURIComponent`, this takes an escape that is cut short. @param {string} text */
function unescaped(text) {
  for (let round = 0; round < MOST_WRAPPINGS; round++)
    text = new URLSearchParams(`text=${text}`).get("text") ?? "";
  return text;
}

/** Undoes typography: wide letters, capitals, invisible marks, and Arabic digits and commas. @param {string} text */
const plain = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/\p{Dash}/gu, "-")
    .replace(/،/g, ",")
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
