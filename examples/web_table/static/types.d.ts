// In a copy of this example, replace this file with what `python -m xylotar.wire typescript` prints.
export * from "../../../src/xylotar/wire/xylotar.js";
