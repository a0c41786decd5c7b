import { h } from "../../common/dom.js";
import { LANGUAGES } from "../../common/language.js";
import { checkbox, choice, note, valuesOf } from "../controls.js";
import { isReadyOffline } from "../offline.js";
import { reportFailure, showRoute } from "../router.js";
import { changeSettings, lang, settings, showLanguage, t, THEMES } from "../settings.js";
import { showDialog } from "./dialog.js";

export async function open() {
  const { theme, sound, threats } = settings.get();
  const form = h(
    "form",
    {},
    choice(t("settings.language"), "lang", LANGUAGES, lang, ownName),
    choice(t("settings.theme"), "theme", THEMES, theme, (value) => t(`theme.${value}`)),
    checkbox(t("settings.sound"), "sound", sound),
    checkbox(t("settings.threats"), "threats", threats),
    note(t(isReadyOffline() ? "offline.ready" : "offline.not-ready")),
  );
  form.addEventListener("change", () => apply(valuesOf(form)).catch(reportFailure));
  await showDialog(t("settings"), form);
  /** @type {HTMLElement} */ (form.querySelector(":checked")).focus();
}

/** A language's name in that language, so that its readers find it. @param {string} tag */
const ownName = (tag) =>
  h(
    "span",
    { lang: tag, class: "language" },
    new Intl.DisplayNames(tag, { type: "language" }).of(tag),
  );

/** @param {Record<string, any>} values */
async function apply({ lang: chosen, theme, sound, threats }) {
  changeSettings({ theme, sound: Boolean(sound), threats: Boolean(threats) });
  if (chosen === lang) return;
  changeSettings({ lang: chosen });
  await showLanguage();
  await showRoute();
  await open();
}
