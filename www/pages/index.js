/** @file Every page, by its view. The type asks for each view that Rust has. */

import { compare } from "./compare.js";
import { draw } from "./draw.js";
import { clues, edit } from "./edit.js";
import { generate } from "./generate.js";
import { learn } from "./learn.js";
import { play } from "./play.js";
import { check } from "./solve/check.js";
import { predict } from "./solve/predict.js";
import { solve } from "./solve.js";

/** @type {import("../core/page.js").Pages} */
export const PAGES = { learn, solve, predict, check, compare, generate, play, edit, clues, draw };
