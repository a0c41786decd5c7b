// Small enough to arrive first, this asks for a newcomer's language while the site's code downloads.
// It only guesses: site/settings.js chooses.

const [guess] = navigator.language.split("-");
for (const folder of ["it", "ar"].includes(guess) ? ["element", "site"] : []) {
  const link = { rel: "modulepreload", href: `${folder}/strings/${guess}.js` };
  document.head.append(Object.assign(document.createElement("link"), link));
}
