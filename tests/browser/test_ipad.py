"""WebAssembly's garbage collection (WasmGC) can crash an iPad, and Pyodide avoids it only if it sees one."""

import pytest

from tests.browser.hosting import cards_work, hosting
from tests.browser.student import panel

# Pyodide looks for iOS twice, and each time that it finds none compiles a module with WasmGC's `ref.test`.
BEFORE_THE_WORKER = b"""
Object.defineProperty(WorkerNavigator.prototype, "platform", { value: "MacIntel" });
self.modulesWithGC = 0;
for (const name of ["compile", "Module"]) {
  const counting = (call) => (target, ...rest) => {
    const bytes = rest.find(Array.isArray)[0];
    if (bytes.some((byte, at) => byte === 0xfb && bytes[at + 1] === 0x14)) self.modulesWithGC += 1;
    return call(target, ...rest);
  };
  const traps = { apply: counting(Reflect.apply), construct: counting(Reflect.construct) };
  WebAssembly[name] = new Proxy(WebAssembly[name], traps);
}
"""


@pytest.mark.soak
@pytest.mark.parametrize(("touch_points", "modules_with_gc"), [(5, 0), (0, 2)], ids=["iPad", "Mac"])
def test_pyodide_tells_an_ipad_from_a_mac(site_page, site_folder, touch_points, modules_with_gc):
    # Playwright's init scripts do not reach a worker.
    def serve_watched_worker(request):
        [worker] = site_folder.glob("*/worker.js")
        request.send_response(200)
        request.send_header("Content-Type", "text/javascript")
        request.end_headers()
        request.wfile.write(BEFORE_THE_WORKER + worker.read_bytes())

    with hosting(site_folder) as host:
        host.faults["/worker.js"] = serve_watched_worker
        page = site_page(host, service_workers="block")
        page.add_init_script(
            f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
        )
        page.goto(host.lesson("02-piernas"))
        cards_work(page)
        assert page.workers[0].evaluate("modulesWithGC") == modules_with_gc
        panel(page, 0).press("hint")
        panel(page, 0).says("hint")
