// In Jupyter each widget is only this. It finds the kit's one copy of the script and the styles.

async function load(kit) {
  const styles = document.getElementById("cl-styles") ?? document.createElement("style");
  styles.id = "cl-styles";
  styles.textContent = kit.get("styles");
  document.head.append(styles);
  return import(URL.createObjectURL(new Blob([kit.get("script")], { type: "text/javascript" })));
}

// If this file takes over two seconds to load, anywidget draws the widget but drops all that Python then sends.
// So messages go straight to the class beneath anywidget's.
function listenDirectly(own) {
  const beneath = Object.getPrototypeOf(Object.getPrototypeOf(own));
  own.comm?.on_msg(beneath._handle_comm_msg.bind(own));
}

async function render({ model, el }) {
  listenDirectly(await model.widget_manager.get_model(model.get("own_id")));
  const kit = await model.widget_manager.get_model(model.get("kit_id"));
  kit.loading ??= load(kit);
  const script = await kit.loading;
  return script.renderInJupyter({ model, el });
}

export default { render };
