// The build puts the widget's bundle here.
export * from "../../ui/static/main.js";
