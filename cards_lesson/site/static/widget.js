// The build puts the bundle here.
export * from "../../ui/static/main.js";
