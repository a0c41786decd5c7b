import { adoptStyles } from "../../common/dom.js";
import css from "./table.css";

/** The layout for a tablet that lies between two players. @type {import("../fittings.js").Fit} */
export const fit = ({ view }) => adoptStyles(view.root, css);
