// cards_lesson/ui/static/lab.js
var RESTART_WITHIN_MS = 2e4;
var RUN_AGAIN = '.jp-ToolbarButtonComponent[data-command="notebook:restart-run-all"]';
function openLinksInLab(el, { context, rendermime }) {
  if (!context?.urlResolver || !rendermime?.linkHandler) return;
  el.addEventListener("click", async (event) => {
    const address = event.target.closest("a[href]:not([target])")?.getAttribute("href");
    if (!address) return;
    event.preventDefault();
    const path = decodeURIComponent(await context.urlResolver.resolveUrl(address));
    const standIn = document.body.appendChild(document.createElement("a"));
    rendermime.linkHandler.handleLink(standIn, path);
    standIn.click();
    standIn.remove();
  });
}
async function untilRestarted(sessionContext) {
  const deadline = Date.now() + RESTART_WITHIN_MS;
  const isRestarting = () => sessionContext.isRestarting || sessionContext.session?.kernel?.status === "autorestarting";
  while (isRestarting() && Date.now() < deadline) await new Promise((resolve) => setTimeout(resolve, 100));
}
async function runAgainInLab(panel, { sessionContext }, name) {
  await untilRestarted(sessionContext);
  if (window.jupyterapp) {
    await sessionContext.changeKernel({ name });
    window.jupyterapp.shell.activateById(panel.id);
    await window.jupyterapp.commands.execute("notebook:run-all-cells");
    return;
  }
  await sessionContext.shutdown();
  const button = panel.querySelector(RUN_AGAIN) ?? document.querySelector(RUN_AGAIN);
  for (const type of ["mousedown", "click"]) button.dispatchEvent(new MouseEvent(type, { bubbles: true }));
}
function onReturn(el, returned) {
  const stop = new AbortController();
  const until = { signal: stop.signal };
  const ifOnShow = () => !document.hidden && el.getClientRects().length && returned();
  addEventListener("focus", ifOnShow, until);
  document.addEventListener("visibilitychange", ifOnShow, until);
  document.addEventListener(
    "focusin",
    ({ target, relatedTarget }) => {
      const panel = el.closest(".jp-NotebookPanel");
      if (panel?.contains(target) && !panel.contains(relatedTarget)) returned();
    },
    until
  );
  return () => stop.abort();
}

// node_modules/preact/dist/preact.mjs
var n;
var t;
var r;
var i;
var f;
var u;
var o;
var e;
var l;
var c;
var a;
var s;
var h = /* @__PURE__ */ Symbol.for("pv");
var p = {};
var y = [];
var v = /^m(i|n|o|s|text|space)$/;
var w = Array.isArray;
var d = y.slice;
var _ = Object.assign;
function g(n2) {
  n2 && n2.parentNode && n2.remove();
}
function m(r3, i3, f4, u3, o4) {
  var e3 = { type: r3, props: i3, key: f4, ref: u3, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: h, __v: o4 || ++t, __i: -1, __u: 0 };
  return !o4 && n.vnode && n.vnode(e3), e3;
}
function $(n2) {
  return n2.children;
}
function x(n2, t3) {
  this.props = n2, this.context = t3, this.__g = 0;
}
function S(n2, t3) {
  if (null != t3) {
    for (var r3; t3 < n2.__k.length; t3++) if ((r3 = n2.__k[t3]) && r3.__e) return r3.__e;
    if ("function" != typeof n2.type || n2.props.__P) return null;
  }
  return n2.__ && S(n2.__, n2.__i + 1);
}
function C(t3) {
  (8 & t3.__g || (t3.__g |= 8, i.push(t3), u++)) && f == n.debounceRendering || ((f = n.debounceRendering) || queueMicrotask)(j);
}
function j() {
  try {
    for (var t3, r3, e3, l3, c3, a4, s3, p3 = 1; i.length; ) if (n.__k && n.__k(), i.length > p3 && i.sort(o), t3 = i.shift(), p3 = i.length, t3 && 8 & t3.__g && (c3 = t3.__P) && (l3 = (r3 = t3.__v).__e, a4 = [], s3 = [], (e3 = _({ constructor: h }, r3)).__v = r3.__v + 1, n.vnode && n.vnode(e3), N(c3, e3, r3, t3.__n, c3.namespaceURI, 32 & r3.__u ? [l3] : null, a4, l3 || S(r3), 32 & r3.__u, s3), e3.__v = r3.__v, e3.__.__k[e3.__i] = e3, B(a4, e3, s3), r3.__ = r3.__e = null, e3.__e != l3)) for (; (e3 = e3.__) && e3.__c && !e3.props.__P; ) e3.__e = null, e3.__k.some(function(n2) {
      return n2 && (e3.__e = n2.__e);
    });
  } finally {
    (u = i.length) && (f || queueMicrotask)(j);
  }
}
function L(n2, t3, r3, i3, f4, u3, o4, e3, l3, c3, a4) {
  var s3, h3, v3, d3, _3, g3, k2, b = i3.__k || y;
  for (w(t3) || (t3 = [t3]), l3 = H(r3, t3, b, l3, g3 = t3.length), s3 = 0; s3 < g3; s3++) null != (v3 = r3.__k[s3]) && (h3 = ~v3.__i && b[v3.__i] || p, v3.__i = s3, k2 = N(n2, v3, h3, f4, u3, o4, e3, l3, c3, a4), d3 = v3.__e, (h3.ref != v3.ref || 8 & h3.__u) && (h3.ref && E(h3.ref, null, v3, h3), v3.ref && a4.push(v3.ref, v3.__c || d3, v3)), _3 = _3 || d3, !(4 & v3.__u) || v3.__v && l3 && l3 == h3.__e && "function" == typeof v3.type ? "function" == typeof v3.type && void 0 !== k2 ? l3 = k2 : d3 && (l3 = d3.nextSibling) : l3 = I(v3, l3, n2, !h3.__v), h3.__ && (h3.__ = h3.__e = null), v3.__u &= -21);
  return r3.__e = _3, l3;
}
function H(n2, t3, r3, i3, f4) {
  var u3, o4, e3, l3, c3, a4, s3, p3, y3, v3 = r3.length, d3 = v3, _3 = 0, g3 = 0, k2 = n2.__k = Array(f4);
  for (u3 = 0; u3 < f4; u3++) null != (o4 = t3[u3]) && "boolean" != typeof o4 && "function" != typeof o4 ? ("object" != typeof o4 || o4.constructor === String ? o4 = k2[u3] = m(null, o4) : w(o4) ? o4 = k2[u3] = m($, { children: o4 }) : o4.constructor === h && o4.__b ? o4 = k2[u3] = m(o4.type, o4.props, o4.key, o4.ref, o4.__v) : k2[u3] = o4, l3 = u3 + _3, o4.__ = n2, o4.__b = n2.__b + 1, e3 = null, ~(c3 = o4.__i = A(o4, r3, l3, d3)) && (d3--, (e3 = r3[c3]) && (e3.__u |= 2)), e3 && e3.__v ? (o4.__u |= 16, c3 == l3 - 1 ? _3-- : c3 == l3 + 1 ? _3++ : c3 != l3 && (c3 > l3 ? _3-- : _3++, g3 = 1)) : (~c3 || (f4 > v3 ? _3-- : f4 < v3 && _3++), "function" != typeof o4.type && (o4.__u |= 4))) : k2[u3] = null;
  if (g3) {
    for (a4 = [], s3 = [], u3 = 0; u3 < f4; u3++) if ((o4 = k2[u3]) && 16 & o4.__u) {
      for (_3 = 0, p3 = a4.length; _3 < p3; ) a4[y3 = _3 + p3 >> 1] < o4.__i ? _3 = y3 + 1 : p3 = y3;
      a4[_3] = o4.__i, s3[u3] = _3 + 1;
    }
    for (_3 = a4.length; u3--; ) s3[u3] && (s3[u3] == _3 ? _3-- : k2[u3].__u |= 4);
  }
  if (d3) for (u3 = 0; u3 < v3; u3++) !(e3 = r3[u3]) || 2 & e3.__u || (e3.__e == i3 && (i3 = S(e3)), F(e3, e3));
  return i3;
}
function I(n2, t3, r3, i3) {
  var f4, u3, o4, e3, l3;
  if ("function" == typeof n2.type) {
    if (n2.props.__P) return t3;
    if (f4 = n2.__k) for (u3 = 0; u3 < f4.length; u3++) (o4 = f4[u3]) && (o4.__ = n2, t3 = I(o4, t3, r3, false));
    return t3;
  }
  for (t3 && !t3.parentNode && (t3 = S(n2)) && !t3.parentNode && (t3 = null), e3 = n2.__e, l3 = t3; l3 && 8 == l3.nodeType; ) l3 = l3.nextSibling;
  for (e3 != l3 && (!i3 && r3.moveBefore && e3.parentNode ? r3.moveBefore(e3, t3) : r3.insertBefore(e3, t3 || null)), t3 = e3; (t3 = t3 && t3.nextSibling) && 8 == t3.nodeType && !t3.data.startsWith("$s"); ) ;
  return t3;
}
function A(n2, t3, r3, i3) {
  var f4, u3 = n2.key, o4 = n2.type, e3 = t3[r3], l3 = e3 && !(2 & e3.__u);
  if (null === e3 && null == u3 || l3 && u3 == e3.key && o4 == e3.type) return r3;
  if (i3 > (l3 ? 1 : 0)) {
    for (f4 = r3 - 1; f4 >= 0; f4--) if ((e3 = t3[f4]) && !(2 & e3.__u) && u3 == e3.key && o4 == e3.type) return f4;
    for (f4 = r3 + 1; f4 < t3.length; f4++) if ((e3 = t3[f4]) && !(2 & e3.__u) && u3 == e3.key && o4 == e3.type) return f4;
  }
  return -1;
}
function O(n2, t3, r3) {
  null == r3 && (r3 = ""), "-" == t3[0] ? n2.setProperty(t3, r3) : n2[t3] = r3;
}
function P(n2, t3, r3, i3, f4) {
  var u3, o4;
  if ("style" == t3) if ("string" == typeof r3) n2.style.cssText = r3;
  else {
    if ("string" == typeof i3 && (n2.style.cssText = i3 = ""), i3) for (t3 in i3) r3 && t3 in r3 || O(n2.style, t3);
    if (r3) for (t3 in r3) i3 && r3[t3] === i3[t3] || O(n2.style, t3, r3[t3]);
  }
  else if ("o" == t3[0] && "n" == t3[1]) "function" != typeof r3 && (r3 = null), (n2.__e || (n2.__e = {}))[t3] = r3, r3 && "function" == typeof i3 || (o4 = a[t3] || (a[t3] = T(t3)), (n2.__a || (n2.__a = {}))[t3] = c, u3 = t3 != (t3 = t3.replace(l, "$1")), (t3 = t3.slice(2))[0] < "a" && (t3 = t3.toLowerCase()), r3 ? n2.addEventListener(t3, o4, u3) : n2.removeEventListener(t3, o4, u3));
  else {
    if ("http://www.w3.org/2000/svg" == f4) t3 = t3.replace(/xlink(H|:h)/, "h").replace(/sName$/, "s");
    else if ("width" != t3 && "height" != t3 && "href" != t3 && "list" != t3 && "form" != t3 && "tabIndex" != t3 && "download" != t3 && "rowSpan" != t3 && "colSpan" != t3 && "role" != t3 && "popover" != t3 && t3 in n2) try {
      return void (n2[t3] = null == r3 ? "" : r3);
    } catch (n3) {
    }
    if ("function" == typeof r3) return;
    null == r3 || false === r3 && "-" != t3[4] ? n2.removeAttribute(t3) : n2.setAttribute(t3, "popover" == t3 && 1 == r3 ? "" : r3);
  }
}
function T(t3) {
  return function(r3) {
    var i3 = this.__e;
    if (i3) {
      if (i3 = i3[t3], null == r3[e]) r3[e] = c++;
      else if (r3[e] < this.__a[t3]) return;
      return i3(n.event ? n.event(r3) : r3);
    }
  };
}
function N(t3, r3, i3, f4, u3, o4, e3, l3, c3, a4) {
  var s3, p3, v3, w2, d3, k2, b, m3, M, C3, j3, H2, I2, q, A3, O3, P3, T3, N2 = r3.type;
  if (r3.constructor !== h) return null;
  128 & i3.__u && (c3 = 32 & i3.__u, s3 = i3.__c.__z) && (r3.__u |= c3, p3 = o4 = [], 8 == s3.nodeType ? l3 = V(s3, o4) : o4.push(s3), l3 = o4[0] || l3), (s3 = n.__b) && s3(r3);
  n: if ("function" == typeof N2) {
    v3 = e3.length;
    try {
      if (m3 = r3.props, M = (s3 = N2.prototype) && s3.render, C3 = (s3 = N2.contextType) && f4[s3.__c], j3 = s3 ? C3 ? C3.props.value : s3.__ : f4, (w2 = i3.__c) ? (r3.__c = w2, 2 & w2.__g && (w2.__g |= 1)) : (M ? r3.__c = w2 = new N2(m3, j3) : (r3.__c = w2 = new x(m3, j3), w2.constructor = N2, w2.render = G), C3 && C3.sub(w2), w2.state || (w2.state = {}), w2.__n = f4, w2.__g |= 8, w2.__h = [], w2.__k = []), M && (w2.__s || (w2.__s = w2.state), N2.getDerivedStateFromProps && (w2.__s == w2.state && (w2.__s = _({}, w2.__s)), _(w2.__s, N2.getDerivedStateFromProps(m3, w2.__s)))), d3 = w2.props, k2 = w2.state, w2.__v = r3, i3.__c) {
        if (m3 !== d3 && M && !N2.getDerivedStateFromProps && w2.componentWillReceiveProps && w2.componentWillReceiveProps(m3, j3), r3.__v == i3.__v && !(8 & w2.__g) || !(4 & w2.__g) && w2.shouldComponentUpdate && false === w2.shouldComponentUpdate(m3, w2.__s, j3)) {
          r3.__v != i3.__v && (w2.props = m3, w2.state = w2.__s, w2.__g &= -9), r3.__e = i3.__e, r3.__k = i3.__k, r3.__k.some(function(n2) {
            n2 && (n2.__ = r3);
          }), y.push.apply(w2.__h, w2.__k), w2.__k = [], w2.__h.length && e3.push(w2), l3 = S(i3);
          break n;
        }
        w2.componentWillUpdate && w2.componentWillUpdate(m3, w2.__s, j3), M && w2.componentDidUpdate && w2.__h.push(function() {
          w2.componentDidUpdate(d3, k2, b);
        });
      } else M && !N2.getDerivedStateFromProps && w2.componentWillMount && w2.componentWillMount(), M && w2.componentDidMount && w2.__h.push(w2.componentDidMount);
      w2.context = j3, w2.props = m3, w2.__P = t3, w2.__g &= -5, H2 = n.__r, I2 = M ? 1 : 25;
      do {
        w2.__g &= -9, H2 && H2(r3), s3 = w2.render(w2.props, w2.state = w2.__s, w2.context);
      } while (8 & w2.__g && --I2);
      M && (y.push.apply(w2.__h, w2.__k), w2.__k = []), w2.state = w2.__s, w2.getChildContext && (f4 = _({}, f4, w2.getChildContext())), M && i3.__c && w2.getSnapshotBeforeUpdate && (b = w2.getSnapshotBeforeUpdate(d3, k2)), q = s3 && s3.type === $ && null == s3.key ? s3.props.children : s3, m3.__P && (s3 = l3, u3 = (t3 = m3.__P).namespaceURI, c3 = o4 = null, i3.props && i3.props.__P != t3 && (i3.__k.some(function(n2) {
        n2 && F(n2, n2);
      }), i3.__k = null), l3 = i3.__k && S(i3, 0)), l3 = L(t3, q, r3, i3, f4, u3, o4, e3, l3, c3, a4), m3.__P && (r3.__e = null, l3 = s3), r3.__u &= -161, p3 && p3.some(g), w2.__h.length && e3.push(w2), 1 & w2.__g && (w2.__g &= -4);
    } catch (t4) {
      if (e3.length = v3, r3.__v = null, c3 || o4) if (t4 && t4.then) {
        if (r3.__u |= 128 | c3, o4) {
          for (~(P3 = o4.indexOf(l3 || void 0)) || (P3 = o4.length); (T3 = o4[P3 - 1]) && 8 == T3.nodeType; ) P3--;
          for (; P3 < o4.length; P3++) if (T3 = o4[P3]) if (o4[P3] = null, A3) {
            if (T3 == O3) break;
          } else {
            if (8 != T3.nodeType) break;
            T3.data.startsWith("$s") && (O3 = V(A3 = T3));
          }
        }
        if (!A3) {
          for (; l3 && 8 == l3.nodeType && l3.nextSibling; ) l3 = l3.nextSibling;
          A3 = l3;
        }
        (s3 = V(A3 = r3.__c.__z || (r3.__c.__z = A3))) ? (r3.__e = A3, l3 = s3) : r3.__e = l3, l3 = l3 && l3.nextSibling;
      } else o4 && o4.some(g);
      else r3.__e = i3.__e;
      r3.__k || (r3.__k = i3.__k || []), r3.__k.some(function(n2) {
        n2 && (n2.__ = r3);
      }), t4 && t4.then || z(r3), (s3 = i3.__c) && s3.__v != r3 && ((r3.__c = s3).__v = r3), n.__e(t4, r3, i3);
    }
  } else l3 = r3.__e = D(i3.__e, r3, i3, f4, u3, o4, e3, c3, a4, t3);
  return (s3 = n.diffed) && s3(r3), l3;
}
function V(n2, t3) {
  if (n2 && 8 == n2.nodeType && n2.data.startsWith("$s")) for (var r3 = 1; n2 = n2.nextSibling; ) {
    if (8 == n2.nodeType) {
      if (n2.data.startsWith("$s")) r3++;
      else if (n2.data.startsWith("/$s") && !--r3) return n2;
    }
    t3 && t3.push(n2);
  }
}
function z(n2) {
  n2 && (n2.__c && (n2.__c.__g |= 4), n2.__k && n2.__k.some(z));
}
function B(t3, r3, i3) {
  for (var f4 = 0; f4 < i3.length; ) E(i3[f4++], i3[f4++], i3[f4++]);
  n.__c && n.__c(r3, t3), t3.some(function(r4) {
    try {
      t3 = r4.__h, r4.__h = [], t3.some(function(n2) {
        n2.call(r4);
      });
    } catch (t4) {
      n.__e(t4, r4.__v);
    }
  });
}
function D(t3, r3, i3, f4, u3, o4, e3, l3, c3, a4) {
  var s3, h3, y3, w2, _3, k2, b, m3, M = i3.props || p, $2 = r3.props, x3 = r3.type;
  if ("svg" == x3 ? u3 = "http://www.w3.org/2000/svg" : "math" == x3 ? u3 = "http://www.w3.org/1998/Math/MathML" : u3 || (u3 = "http://www.w3.org/1999/xhtml"), o4) {
    for (s3 = 0; s3 < o4.length; s3++) if ((_3 = o4[s3]) && (x3 ? _3.localName == x3 : 3 == _3.nodeType)) {
      t3 = _3, o4[s3] = null;
      break;
    }
  }
  if (!t3) {
    if (m3 = a4.ownerDocument || document, !x3) return m3.createTextNode($2);
    t3 = m3.createElementNS(u3, x3, $2.is ? $2 : a4), l3 && (n.__m && n.__m(r3, o4), l3 = false), o4 = null;
  }
  if (x3) {
    if (a4 = "template" == x3 && t3.content || t3, o4 = "textarea" == x3 && null != $2.defaultValue ? null : o4 && d.call(a4.childNodes), !l3 && o4) for (M = {}, s3 = 0; s3 < t3.attributes.length; s3++) M[(_3 = t3.attributes[s3]).name] = _3.value;
    for (s3 in M) _3 = M[s3], "dangerouslySetInnerHTML" == s3 ? y3 = _3 : "children" == s3 || s3 in $2 || "value" == s3 && "defaultValue" in $2 || "checked" == s3 && "defaultChecked" in $2 || P(t3, s3, null, _3, u3);
    for (s3 in $2) _3 = $2[s3], "children" == s3 ? w2 = _3 : "dangerouslySetInnerHTML" == s3 ? h3 = _3 : "value" == s3 ? k2 = _3 : "checked" == s3 ? b = _3 : l3 && "function" != typeof _3 || M[s3] === _3 || P(t3, s3, _3, M[s3], u3);
    h3 ? (l3 || y3 && (h3.__html == y3.__html || h3.__html == t3.innerHTML) || (t3.innerHTML = h3.__html), r3.__k = []) : (y3 && (t3.textContent = ""), ("foreignObject" == x3 || "http://www.w3.org/1998/Math/MathML" == u3 && v.test(x3)) && (u3 = "http://www.w3.org/1999/xhtml"), L(a4, w2, r3, i3, f4, u3, o4, e3, o4 ? o4[0] : i3.__k && S(i3, 0), l3, c3), o4 && o4.some(g)), l3 && "textarea" != x3 || (s3 = "value", "progress" == x3 && null == k2 ? t3.removeAttribute(s3) : null == k2 || k2 === t3[s3] && ("progress" != x3 || k2) || P(t3, s3, k2, M[s3], u3), s3 = "checked", null != b && b != t3[s3] && P(t3, s3, b, M[s3], u3));
  } else M === $2 || l3 && t3.data == $2 || (t3.data = $2);
  return t3;
}
function E(t3, r3, i3, f4) {
  try {
    "function" == typeof t3 ? r3 ? r3.__x = t3(r3) || 1 : f4 && (f4 = f4.__c || f4.__e) && (r3 = f4.__x) && (f4.__x = null, "function" == typeof r3 ? r3() : t3(null)) : t3.current = r3;
  } catch (t4) {
    n.__e(t4, i3);
  }
}
function F(t3, r3, i3) {
  var f4, u3, o4, e3;
  if (n.unmount && n.unmount(t3), !(f4 = t3.ref) || f4.current && f4.current != t3.__e || E(f4, null, r3, t3), f4 = t3.__c) {
    if (f4.componentWillUnmount) try {
      f4.componentWillUnmount();
    } catch (t4) {
      n.__e(t4, r3);
    }
    f4.__P = f4.__n = null;
  }
  if (f4 = t3.__k) for (e3 = 0; e3 < f4.length; e3++) f4[e3] && F(f4[e3], r3, "function" != typeof t3.type || i3 && !t3.props.__P);
  i3 || ((f4 = t3.__c) && (f4 = f4.__z) && (u3 = V(f4, o4 = [])) && (f4 == t3.__e && o4.some(g), g(u3), g(f4)), g(t3.__e)), t3.__e = t3.__c = t3.__ = null;
}
function G(n2, t3, r3) {
  return this.constructor(n2, r3);
}
function J(t3, r3) {
  var i3, f4, u3, o4;
  n.__ && n.__(t3, r3), 9 == r3.nodeType && (r3 = r3.documentElement), f4 = (i3 = t3 && 32 & t3.__u) ? null : r3.__k, r3.__k = m($, { children: [t3] }), u3 = [], o4 = [], N(r3, r3.__k, f4 || p, p, r3.namespaceURI, f4 ? null : r3.firstChild ? d.call(r3.childNodes) : null, u3, f4 ? f4.__e : r3.firstChild, i3, o4), B(u3, r3.__k, o4), r3.__k.props.children = null;
}
function Q(n2) {
  function t3(n3) {
    var r3, i3;
    return this.getChildContext || (r3 = /* @__PURE__ */ new Set(), (i3 = {})[t3.__c] = this, this.getChildContext = function() {
      return i3;
    }, this.shouldComponentUpdate = function(n4) {
      this.props.value != n4.value && r3.forEach(function(n5) {
        n5.__g |= 4, C(n5);
      });
    }, this.sub = function(n4) {
      r3.add(n4);
      var t4 = n4.componentWillUnmount;
      n4.componentWillUnmount = function() {
        r3.delete(n4), t4 && t4.call(n4);
      };
    }), n3.children;
  }
  return t3.__c = "__cC" + s++, t3.__ = n2, t3.Provider = (t3.Consumer = function(n3, t4) {
    return n3.children(t4);
  }).contextType = t3, t3;
}
n = { __e: function(n2, t3, r3, i3) {
  for (var f4, o4, e3; t3 = t3.__; ) if ((f4 = t3.__c) && (t3 = f4.__v) && !(1 & f4.__g)) {
    f4.__g |= 4;
    try {
      if ((e3 = (o4 = f4.constructor) && o4.getDerivedStateFromError) && f4.setState(o4.getDerivedStateFromError(n2)), f4.componentDidCatch && (f4.componentDidCatch(n2, i3 || {}), e3 = 1), e3 && 8 & f4.__g) return void (f4.__g |= 2);
    } catch (t4) {
      n2 = t4;
    }
  }
  throw u = 0, n2;
} }, t = 0, r = function(n2) {
  return null != n2 && n2.constructor === h;
}, x.prototype.setState = function(n2, t3) {
  var r3 = this.__s;
  r3 && r3 != this.state || (r3 = this.__s = _({}, this.state)), "function" == typeof n2 && (n2 = n2(_({}, r3), this.props)), n2 && (_(r3, n2), this.__v && (t3 && this.__k.push(t3), C(this)));
}, x.prototype.forceUpdate = function(n2) {
  this.__v && (this.__g |= 4, n2 && this.__h.push(n2), C(this));
}, x.prototype.render = $, i = [], u = 0, o = function(n2, t3) {
  return n2.__v.__b - t3.__v.__b;
}, e = /* @__PURE__ */ Symbol(), l = /(PointerCapture)$|Capture$/i, c = 0, a = {}, s = 0;

// cards_lesson/ui/static/remembered.js
function remembered(name, storage = () => localStorage) {
  const key = `cards-lesson.${name}`;
  let unsaved;
  return {
    get() {
      try {
        return unsaved ?? storage().getItem(key);
      } catch {
        return null;
      }
    },
    set(value) {
      try {
        storage().setItem(key, value);
        unsaved = void 0;
      } catch {
        unsaved = value;
      }
    }
  };
}
var rememberedInTab = (name) => remembered(name, () => sessionStorage);

// cards_lesson/ui/static/language.js
var choice = remembered("lang");
var fixed = rememberedInTab("fixed-lang");
var SETTINGS = ["en", "both", "es"];
function fixedSetting() {
  const asked2 = new URLSearchParams(location.search).get("lang");
  if (SETTINGS.includes(asked2)) fixed.set(asked2);
  return fixed.get();
}
function setting() {
  const page = document.documentElement.dataset;
  const wanted = fixedSetting() ?? page.clLang ?? choice.get();
  const now = SETTINGS.includes(wanted) ? wanted : "both";
  if (page.clLang !== now) page.clLang = now;
  return now;
}
var language = (forStudent = false) => setting() === "es" || setting() === "both" && forStudent ? "es" : "en";
function setLanguage(chosen) {
  document.documentElement.dataset.clLang = chosen;
  if (document.body.classList.contains("cl-page")) document.documentElement.lang = language();
  choice.set(chosen);
}
function onLanguage(listener) {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ["data-cl-lang"] });
  return () => observer.disconnect();
}

// node_modules/preact/jsx-runtime/dist/jsxRuntime.mjs
var f2 = /* @__PURE__ */ Symbol.for("pv");
var o2 = 0;
function a2(t3, e3, n2, u3, a4, i3) {
  e3 || (e3 = {});
  var c3, l3, p3 = e3;
  if ("ref" in p3 && "function" != typeof t3) for (l3 in p3 = {}, e3) "ref" == l3 ? c3 = e3[l3] : p3[l3] = e3[l3];
  var s3 = { type: t3, props: p3, key: n2, ref: c3, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: f2, __v: --o2, __i: -1, __u: 0 };
  return (a4 || i3) && (s3.__source = a4, s3.__self = i3), n.vnode && n.vnode(s3), s3;
}

// cards_lesson/ui/static/resume.jsx
var ANSWER_WITHIN_MS = 1e4;
var TROUBLES = ["unreachable", "stopped", "offline", "slow"];
var notices = /* @__PURE__ */ new WeakMap();
var Trouble = ({ why, resume }) => /* @__PURE__ */ a2($, { children: [
  /* @__PURE__ */ a2("p", { role: "alert", children: why }),
  /* @__PURE__ */ a2("button", { type: "button", children: resume })
] });
function noticeIn(place, resume) {
  if (notices.has(place)) return notices.get(place);
  const troubles = /* @__PURE__ */ new Map();
  const box = place.appendChild(document.createElement("div"));
  box.className = "cl-resume";
  let before;
  let resuming = false;
  function draw() {
    const worst = TROUBLES.find((name) => [...troubles.values()].includes(name));
    const [model] = troubles.keys();
    const words = model && JSON.parse(model.get("views"))[language()].words;
    if (worst && !box.contains(document.activeElement)) before = document.activeElement;
    if (!worst && box.contains(document.activeElement)) before?.focus({ preventScroll: true });
    box.lang = language();
    J(worst ? /* @__PURE__ */ a2(Trouble, { why: words[worst], resume: words.resume }) : null, box);
    if (worst === "stopped" && place.contains(document.activeElement)) box.lastChild.focus();
  }
  function report(model, trouble) {
    if (troubles.get(model) === trouble) return;
    if (trouble) troubles.set(model, trouble);
    else troubles.delete(model);
    draw();
  }
  box.addEventListener("click", async ({ target }) => {
    if (!target.closest("button") || resuming) return;
    const [model] = troubles.keys();
    resuming = true;
    try {
      await resume(place);
    } catch {
      report(model, "unreachable");
    }
    resuming = false;
  });
  onLanguage(draw);
  notices.set(place, report);
  return report;
}
function expectAnswers(model, findPlace, resume) {
  let waiting;
  let late = false;
  let lost;
  let notice;
  function report() {
    const trouble = lost ?? (late ? "slow" : void 0);
    const place = trouble && findPlace();
    if (place) notice = noticeIn(place, resume);
    notice?.(model, trouble);
  }
  function send(event) {
    waiting ??= setTimeout(() => {
      late = true;
      report();
    }, ANSWER_WITHIN_MS);
    if (lost === "stopped") report();
    else model.send(event);
  }
  function answered() {
    clearTimeout(waiting);
    [waiting, late] = [void 0, false];
    report();
  }
  function lose(trouble) {
    lost = trouble;
    report();
  }
  function stop() {
    model.off("change:views", answered);
    lost = void 0;
    answered();
  }
  model.on("change:views", answered);
  return { model: { ...model, send }, lose, stop };
}
function reloadInPlace() {
  history.replaceState({ ...history.state, place: scrollY }, "");
  location.reload();
}

// node_modules/preact/hooks/dist/hooks.mjs
var t2;
var r2;
var u2;
var o3 = Object.is;
var i2 = 0;
var f3 = [];
var c2 = [];
var e2 = n;
var a3 = e2.__r;
var v2 = e2.diffed;
var l2 = e2.__c;
var h2 = e2.unmount;
function m2(n2) {
  var u3 = t2++;
  e2.__h && e2.__h(r2, u3, i2 || n2), i2 = 0;
  var o4 = r2.__H || (r2.__H = { __: [], __h: [] });
  return o4.__[u3] || (o4.__[u3] = {});
}
function s2(n2) {
  return i2 = 1, p2(D2, n2);
}
function p2(n2, t3, u3) {
  var i3, f4 = m2(2);
  return f4.t = n2, f4.__c || (f4.__ = [u3 ? u3(t3) : D2(void 0, t3), function(n3) {
    var t4 = (f4.__N || f4.__)[0], r3 = f4.t(t4, n3);
    o3(t4, r3) || (f4.__N = [r3, f4.__[1]], f4.__c.setState({}));
  }], f4.__c = r2, r2.__f || (r2.__f = true, r2.shouldComponentUpdate = (i3 = r2.shouldComponentUpdate, function(n3, t4, r3) {
    var u4 = this.__H;
    if (!u4) return true;
    var f5 = false, c3 = this.props != n3;
    if (u4.__.some(function(n4) {
      n4.__N && (f5 = true, o3(n4.__[0], n4.__N[0]) || (c3 = true));
    }), i3) {
      var e3 = i3.call(this, n3, t4, r3);
      return f5 ? e3 || c3 : e3;
    }
    return !f5 || c3;
  }))), f4.__;
}
function y2(n2, t3) {
  var u3 = m2(3);
  !e2.__s && C2(u3.__H, t3) && (u3.__P = true, u3.__ = n2, u3.u = t3, r2.__H.__h.push(u3));
}
function d2(n2, t3) {
  var u3 = m2(4);
  !e2.__s && C2(u3.__H, t3) && (u3.__P = false, u3.__ = n2, u3.u = t3, r2.__h.push(u3));
}
function _2(n2) {
  return i2 = 5, A2(function() {
    return { current: n2 };
  }, []);
}
function A2(n2, t3) {
  var r3 = m2(7);
  return C2(r3.__H, t3) && (r3.__ = n2(), r3.__H = t3), r3.__;
}
function T2(n2) {
  var t3 = r2.context[n2.__c], u3 = m2(9);
  return u3.c = n2, t3 ? (null == u3.__ && (u3.__ = true, t3.sub(r2)), t3.props.value) : n2.__;
}
function j2() {
  for (var n2 = m2(11), t3 = r2.__v; !n2.__; ) {
    var u3 = t3.__c || t3, o4 = u3.__m || !t3.__ && (u3.__m = ["P0", 0]);
    o4 && (n2.__ = o4[0] + "-" + o4[1]++), t3 = t3.__;
  }
  return n2.__;
}
function x2(n2) {
  for (var t3, r3 = [], u3 = function() {
    try {
      z2(t3);
    } catch (u4) {
      n2 ? e2.__e(u4, { __: (t3 = t3.__P) && t3.__v }) : (t3.__c = function() {
        throw u4;
      }, r3.push(t3));
    }
  }; t3 = c2.shift(); ) u3();
  c2 = r3;
}
function O2() {
  var n2;
  do {
    for (x2(1); n2 = f3.shift(); ) {
      var t3 = n2.__H;
      if (n2.__P && t3) try {
        t3.__h.some(z2), t3.__h.some(B2), t3.__h = [];
      } catch (r3) {
        t3.__h = [], e2.__e(r3, n2.__v);
      }
    }
  } while (c2.length);
}
e2.__k = x2, e2.__r = function(n2) {
  a3 && a3(n2);
  var u3 = n2.__c, o4 = u3.__H;
  o4 && (r2 == u3 ? u3.__h = [] : (o4.__h.some(z2), o4.__h.some(B2)), o4.__h = [], o4.__.some(function(n3) {
    n3.__N && (n3.__ = n3.__N), n3.u = n3.__N = void 0;
  })), r2 = u3, t2 = 0;
}, e2.diffed = function(n2) {
  v2 && v2(n2);
  var t3 = n2.__c;
  t3 && t3.__H && (t3.__H.__h.length && k(f3.push(t3)), t3.__H.__.some(function(n3) {
    n3.u && (n3.__H = n3.u);
  })), r2 = null;
}, e2.__c = function(n2, t3) {
  t3.some(function(n3) {
    try {
      n3.__h.some(z2), n3.__h = n3.__h.filter(function(n4) {
        return !n4.__ || B2(n4);
      });
    } catch (t4) {
      n3.__h = [function() {
        throw t4;
      }];
    }
  }), l2 && l2(n2, t3);
}, e2.unmount = function(n2) {
  h2 && h2(n2);
  var t3, r3, u3 = n2.__c;
  u3 && u3.__H && (u3.__H.__.some(function(u4) {
    try {
      if (u4.__P && u4.__c) {
        if (void 0 === r3) {
          for (r3 = n2.__; r3 && (!r3.__c || !r3.__c.__P); ) r3 = r3.__;
          r3 = r3 && r3.__c;
        }
        u4.__P = r3, k(c2.push(u4));
      } else z2(u4);
    } catch (n3) {
      t3 = n3;
    }
  }), u3.__H = void 0, t3 && e2.__e(t3, u3.__v));
};
var P2 = "function" == typeof requestAnimationFrame;
function g2(n2) {
  var t3 = function() {
    clearTimeout(r3), P2 && cancelAnimationFrame(u3), setTimeout(n2);
  }, r3 = setTimeout(t3, 35), u3 = P2 && requestAnimationFrame(t3);
}
function k(n2) {
  1 != n2 && u2 == e2.requestAnimationFrame || ((u2 = e2.requestAnimationFrame) || g2)(O2);
}
function z2(n2) {
  var t3 = n2.__c;
  "function" == typeof t3 && (n2.__c = void 0, t3());
}
function B2(n2) {
  n2.__c = n2.__();
}
function C2(n2, t3) {
  return !n2 || n2.length != t3.length || t3.some(function(t4, r3) {
    return !o3(t4, n2[r3]);
  });
}
function D2(n2, t3) {
  return "function" == typeof t3 ? t3(n2) : t3;
}

// cards_lesson/ui/static/page.js
var Page = Q(
  /** @type {any} */
  void 0
);
var usePage = () => T2(Page);
var local = (action, value = void 0) => ({
  "data-do": action,
  "data-value": value,
  "data-local": true
});
var classes = (...names) => names.filter(Boolean).map((name) => `cl-${name.toLowerCase()}`).join(" ");
function keyer() {
  const seen = /* @__PURE__ */ new Map();
  return (name) => `${name} ${seen.set(name, (seen.get(name) ?? 0) + 1).get(name)}`;
}
function onceOnPage(element, then) {
  const observer = new MutationObserver(check);
  function check() {
    if (!element.isConnected) return;
    observer.disconnect();
    then();
  }
  observer.observe(document.body, { childList: true, subtree: true });
  check();
  return () => observer.disconnect();
}

// cards_lesson/ui/static/glossary.js
var WORD = new RegExp("(\\p{L}+)", "u");
var LONGEST_PHRASE = 5;
var changes = new EventTarget();
var lent = /* @__PURE__ */ new Map();
var fresh = /* @__PURE__ */ new Set();
function meaningOf(text) {
  const form = text.toLowerCase();
  for (const words of lent.values()) if (words.has(form)) return words.get(form);
  return Object.hasOwn(GLOSSARY, form) ? GLOSSARY[form] : void 0;
}
function onGlossary(listener) {
  changes.addEventListener("change", listener);
  return () => changes.removeEventListener("change", listener);
}
function lendWords(entries) {
  lent.set(entries, new Map(entries));
  changes.dispatchEvent(new Event("change"));
  return () => lent.delete(entries);
}
var isNew = (text) => {
  const form = text.toLowerCase();
  return fresh.has(form) || [...lent.values()].some((words) => words.has(form));
};
function setNewWords(forms) {
  if (forms.join() === [...fresh].join()) return;
  fresh = new Set(forms);
  changes.dispatchEvent(new Event("change"));
}
function glossed(text) {
  const parts = text.split(WORD);
  const pieces = [];
  for (let at = 0; at < parts.length; at += 1) {
    let length = at % 2 ? LONGEST_PHRASE : 0;
    const phrase = () => parts.slice(at, at + 2 * length - 1).join("");
    while (length && !meaningOf(phrase())) length -= 1;
    if (length) {
      pieces.push({ text: phrase(), meaning: meaningOf(phrase()) });
      at += 2 * length - 2;
    } else if (pieces.length && !pieces.at(-1).meaning) {
      pieces.at(-1).text += parts[at];
    } else {
      pieces.push({ text: parts[at] });
    }
  }
  return pieces.filter((piece) => piece.text);
}
function spanishIn(text) {
  const words = text.match(new RegExp("[¿¡]?\\p{L}+", "gu")) ?? [];
  const spanish = words.filter((word) => meaningOf(word) || /[¿¡ñáéíóú]/i.test(word));
  return spanish.length / (words.length || 1);
}

// cards_lesson/ui/static/pictures.jsx
var BITMAP_WIDTH = 130;
var sprite = Object.assign(document.createElement("template"), { innerHTML: SPRITE }).content;
var [vectors, bitmaps] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
var making = Promise.resolve();
var shelf;
function withParts(id, found = /* @__PURE__ */ new Map()) {
  const part = sprite.getElementById(id);
  if (!part || found.has(id)) return found;
  found.set(id, part);
  for (const use of part.querySelectorAll("use")) withParts(use.getAttribute("href").slice(1), found);
  return found;
}
function vectorOf(name) {
  if (!vectors.has(name)) {
    const parts = [...withParts(`cl-${name}`).values()].map(
      (part) => new XMLSerializer().serializeToString(part)
    );
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="140" viewBox="0 0 100 140"><defs>${parts.join("")}</defs><use href="#cl-${name}"/></svg>`;
    vectors.set(name, `data:image/svg+xml,${encodeURIComponent(svg)}`);
  }
  return vectors.get(name);
}
async function loaded(src) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}
async function makeBitmap(name) {
  const width = Math.round(BITMAP_WIDTH * Math.min(devicePixelRatio, 2));
  const canvas = Object.assign(document.createElement("canvas"), { width, height: 1.4 * width });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.drawImage(await loaded(vectorOf(name)), 0, 0, canvas.width, canvas.height);
  bitmaps.set(name, await loaded(URL.createObjectURL(await new Promise((done) => canvas.toBlob(done)))));
}
function CardPicture({ name, class: style = void 0 }) {
  const { atTable } = usePage() ?? {};
  if (atTable && !bitmaps.has(name)) {
    bitmaps.set(name, void 0);
    making = making.then(() => makeBitmap(name)).catch(() => {
    });
  }
  const src = atTable && bitmaps.get(name)?.src || vectorOf(name);
  return /* @__PURE__ */ a2("img", { class: style, src, alt: "", draggable: false, decoding: "sync" });
}
function Shape({ name }) {
  if (!document.getElementById(`cl-${name}`)) {
    shelf ??= document.body.appendChild(sprite.firstChild.cloneNode()).appendChild(sprite.querySelector("defs").cloneNode());
    for (const [id, part] of withParts(`cl-${name}`))
      if (!document.getElementById(id)) shelf.append(part.cloneNode(true));
  }
  return /* @__PURE__ */ a2("use", { href: `#cl-${name}` });
}
var Icon = ({ name, class: style = "cl-icon" }) => /* @__PURE__ */ a2("svg", { class: style, "aria-hidden": "true", children: /* @__PURE__ */ a2(Shape, { name }) });

// cards_lesson/ui/static/text.jsx
function plain(spans = []) {
  return spans.map((span) => span.spoken ?? span.text).join("");
}
var fold = (text) => text.normalize("NFD").replace(new RegExp("\\p{M}", "gu"), "").toLowerCase();
function Chip({ text, spoken }) {
  const suit = text.slice(-1);
  return /* @__PURE__ */ a2("span", { class: "♥♦".includes(suit) ? "cl-chip cl-red" : "cl-chip", role: "img", "aria-label": spoken, children: [
    text.slice(0, -1) || null,
    /* @__PURE__ */ a2(Icon, { name: suit, class: "cl-suit" })
  ] });
}
var wordClass = (text) => isNew(text) ? "cl-word cl-new" : "cl-word";
function Words({ span, meanings }) {
  const words = span.spoken ? /* @__PURE__ */ a2(Chip, { ...span }) : span.text;
  if (span.en)
    return /* @__PURE__ */ a2("span", { lang: "en", children: words }, "en");
  if (meanings && span.meaning)
    return /* @__PURE__ */ a2(
      "span",
      {
        class: `cl-es ${wordClass(span.text)}`,
        lang: "es",
        translate: false,
        title: span.meaning,
        children: words
      },
      "meant"
    );
  if (meanings === "es" && !span.spoken)
    return glossed(span.text).map(
      ({ text, meaning }) => meaning ? /* @__PURE__ */ a2("span", { class: wordClass(text), title: meaning, children: text }) : text
    );
  return span.es ? /* @__PURE__ */ a2("span", { class: "cl-es", lang: "es", translate: false, children: words }, "es") : words;
}
function Sentence({ of: spans = [], meanings = (
  /** @type {boolean | string} */
  false
) }) {
  return spans.map((span) => {
    const words = /* @__PURE__ */ a2(Words, { span, meanings });
    return span.bold ? /* @__PURE__ */ a2("b", { children: words }) : words;
  });
}
function useMeanings(isPlain = false) {
  const { linked, lang } = usePage();
  return !linked && (lang === "es" ? !isPlain && "es" : true);
}

// cards_lesson/ui/static/english.jsx
var WORDED = { Text: "text", Feedback: "text", Button: "text", TextBox: "label" };
var changes2 = new EventTarget();
var asked = false;
var isEnglishAsked = () => asked;
function askForEnglish(wanted) {
  if (wanted === asked) return;
  asked = wanted;
  document.documentElement.toggleAttribute("data-cl-english", asked);
  changes2.dispatchEvent(new Event("change"));
}
function onEnglish(listener) {
  changes2.addEventListener("change", listener);
  return () => changes2.removeEventListener("change", listener);
}
var written = (spans = []) => spans.map((span) => span.text).join("");
function lendEnglish(spanish, english) {
  if (!spanish || spanish.type === "Saved" && spanish.state !== "failed") return false;
  const field = WORDED[spanish.type];
  if (field && written(spanish[field]) !== written(english[field])) spanish.english = english[field];
  if (written(spanish.more) !== written(english.more)) spanish.moreEnglish = english.more;
  const inside = ["blocks", "result", "menu", "settings"].flatMap(
    (part) => (spanish[part] ?? []).map((inner, place) => lendEnglish(inner, english[part][place]))
  );
  return Boolean(spanish.english) || inside.includes(true);
}
function English({ of: spans, taught = false }) {
  const page = usePage();
  if (!spans || !(page.english || taught && page.setting === "both")) return null;
  return /* @__PURE__ */ a2("span", { class: "cl-english", lang: "en", children: /* @__PURE__ */ a2(Sentence, { of: spans }) });
}
function EnglishButton() {
  return /* @__PURE__ */ a2(
    "button",
    {
      type: "button",
      class: "cl-pill cl-in-english",
      lang: "en",
      "aria-label": "EN, English",
      "aria-pressed": usePage().english,
      ...local("english"),
      children: "EN"
    }
  );
}

// cards_lesson/ui/static/device_voice.js
var online = rememberedInTab("online-voice");
var LATIN_AMERICAN = /^es[-_](MX|US|419|AR|CO|CL|PE)/i;
var NOVELTY = /^(Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley|Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox|Fred|Junior|Ralph|Kathy)\b/;
function voicesOf(pattern) {
  const rank = (voice) => 2 * Number(NOVELTY.test(voice.name)) + Number(!LATIN_AMERICAN.test(voice.lang));
  const all = globalThis.speechSynthesis?.getVoices() ?? [];
  return all.filter((voice) => pattern.test(voice.lang)).sort((a4, b) => rank(a4) - rank(b));
}
var spanishVoices = () => voicesOf(/^(es|spa)([-_]|$)/i);
var allowOnlineVoice = () => online.set("yes");
function spanishVoice() {
  const voices2 = spanishVoices();
  return voices2.find((voice) => voice.localService) ?? (online.get() === "yes" ? voices2[0] : void 0);
}
function utter(text, voice, rate) {
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate });
  speechSynthesis.speak(utterance);
  return new Promise((resolve) => Object.assign(utterance, { onend: resolve, onerror: resolve }));
}
function sayOnDevice(text, slowly) {
  const voice = spanishVoice();
  if (voice) utter(text, voice, slowly ? 0.6 : 0.95);
  return Boolean(voice);
}
function onVoices(listener) {
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", listener);
  return () => globalThis.speechSynthesis?.removeEventListener?.("voiceschanged", listener);
}
var voiceFor = (lang) => lang === "es" ? spanishVoice() : voicesOf(/^en/i).find((voice) => voice.localService);

// cards_lesson/ui/static/sound.js
var choice2 = remembered("muted");
var SLOWER = 0.7;
var READING_RATE = 0.9;
var audio = new Audio();
var changes3 = new EventTarget();
var playing;
var muted = choice2.get() === "yes";
var isMuted = () => muted;
var isSounding = () => Boolean(playing);
var announce = () => changes3.dispatchEvent(new Event("change"));
function onSound(listener) {
  changes3.addEventListener("change", listener);
  return () => changes3.removeEventListener("change", listener);
}
function toggleMute() {
  muted = !muted;
  hush();
  choice2.set(muted ? "yes" : "no");
  announce();
}
function hush() {
  playing?.abort();
  playing = void 0;
  audio.pause();
  globalThis.speechSynthesis?.cancel();
}
function unlock() {
  if (!audio.src) audio.load();
}
var afterThePaint = () => new Promise((resolve) => setTimeout(resolve, 30));
function playOne(blob, slowly, signal) {
  URL.revokeObjectURL(audio.src);
  audio.src = URL.createObjectURL(blob);
  audio.playbackRate = slowly ? SLOWER : 1;
  return new Promise((resolve) => {
    signal.addEventListener("abort", () => resolve(true));
    audio.onended = () => resolve(true);
    audio.onerror = () => resolve(false);
    audio.play().catch(() => resolve(signal.aborted));
  });
}
async function play(sounds, text, slowly = false) {
  hush();
  const mine = new AbortController();
  playing = mine;
  const blobs = await Promise.all(sounds.map((sound2) => sound2.catch(() => void 0)));
  await afterThePaint();
  let heard = blobs.every(Boolean);
  for (const blob of blobs)
    if (heard && !mine.signal.aborted) heard = await playOne(blob, slowly, mine.signal);
  if (mine.signal.aborted) return true;
  playing = void 0;
  return heard || sayOnDevice(text, slowly);
}
async function readAloud(utterances, fetchClip) {
  hush();
  const mine = new AbortController();
  playing = mine;
  let deviceIsDone;
  for (const { text, lang, clip } of utterances) {
    const blob = clip && await fetchClip(clip).catch(() => void 0);
    if (blob) await deviceIsDone;
    const heard = blob && !mine.signal.aborted && await playOne(blob, false, mine.signal);
    if (mine.signal.aborted) return;
    const voice = voiceFor(lang);
    if (!heard && voice) deviceIsDone = utter(text, voice, READING_RATE);
  }
  playing = void 0;
}

// cards_lesson/ui/static/recorder.js
var LONGEST_MS = 1e4;
var recordings = /* @__PURE__ */ new Map();
var current;
var refused;
var canRecord = () => Boolean(globalThis.MediaRecorder && navigator.mediaDevices);
var isRecording = (text) => current?.text === text;
var wasRefused = (text) => refused === text;
async function record(text) {
  if (current) {
    current.stop();
    return false;
  }
  hush();
  current = { text, stop() {
  } };
  refused = void 0;
  let stream;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ audio: true });
    const recorder = new MediaRecorder(stream);
    current.stop = () => recorder.state === "recording" && recorder.stop();
    setTimeout(current.stop, LONGEST_MS);
    recorder.start();
    announce();
    const { data } = await new Promise((resolve) => recorder.addEventListener("dataavailable", resolve));
    recordings.set(text, data);
  } catch {
    refused = text;
  }
  for (const track of stream?.getTracks() ?? []) track.stop();
  current = void 0;
  announce();
  return !refused;
}

// cards_lesson/ui/static/speech.jsx
var MOST_WRITTEN_UNASKED = 14;
var IconButton = ({ icon, label, ...attributes }) => /* @__PURE__ */ a2("button", { type: "button", class: "cl-speaker", title: label, "aria-label": label, ...attributes, children: /* @__PURE__ */ a2(Icon, { name: icon }) });
var MuteButton = () => /* @__PURE__ */ a2(
  IconButton,
  {
    icon: isMuted() ? "muted" : "sound",
    label: usePage().words.mute,
    class: "cl-speaker cl-mute",
    "aria-pressed": isMuted(),
    ...local("mute")
  }
);
function OwnVoice({ text }) {
  const { words } = usePage();
  const on = isRecording(text);
  return /* @__PURE__ */ a2($, { children: [
    canRecord() && /* @__PURE__ */ a2(
      IconButton,
      {
        icon: on ? "stop" : "microphone",
        label: `${words.record}: ${text}`,
        "aria-pressed": on,
        ...local("record", text)
      }
    ),
    recordings.has(text) && /* @__PURE__ */ a2(IconButton, { icon: "compare", label: `${words.compare}: ${text}`, ...local("compare", text) }),
    wasRefused(text) && /* @__PURE__ */ a2("span", { class: "cl-label", role: "alert", children: words.no_microphone })
  ] });
}
var Tab = ({ children, ...attributes }) => /* @__PURE__ */ a2("button", { type: "button", class: "cl-button cl-tab", ...attributes, children });
function Speech({ block: { text, style, plain: plain2 } }) {
  const { words, lang, reading, stepping, unheard: silent } = usePage();
  const unheard = silent === text;
  const listen = /* @__PURE__ */ a2(IconButton, { icon: "sound", label: `${words.listen}: ${text}`, ...local("speak", text) });
  const slowly = local("speak-slowly", text);
  const slower = /* @__PURE__ */ a2(IconButton, { icon: "slower", label: `${words.slower}: ${text}`, ...slowly });
  const written3 = /* @__PURE__ */ a2("p", { class: "cl-heard", lang: "es", translate: false, children: /* @__PURE__ */ a2(Sentence, { of: [{ text, es: lang === "en" }], meanings: !plain2 && "es" }) });
  if (style === "model")
    return /* @__PURE__ */ a2("div", { class: "cl-voice", children: [
      listen,
      slower,
      /* @__PURE__ */ a2(OwnVoice, { text }),
      unheard && /* @__PURE__ */ a2("span", { class: "cl-label", children: words.no_voice })
    ] });
  if (style === "move")
    return /* @__PURE__ */ a2("div", { class: "cl-voice cl-said", children: [
      listen,
      written3,
      slower
    ] });
  const onRequest = plain2 || stepping && text.split(" ").length > MOST_WRITTEN_UNASKED;
  return /* @__PURE__ */ a2("div", { class: "cl-speech", children: [
    /* @__PURE__ */ a2(IconButton, { icon: "sound", label: words.listen, ...local("speak", text) }),
    /* @__PURE__ */ a2(IconButton, { icon: "slower", label: words.slower, ...slowly }),
    onRequest && !isMuted() && /* @__PURE__ */ a2(Tab, { "aria-pressed": reading, ...local("reading"), children: words.read }),
    (reading || isMuted() || unheard || !onRequest) && written3,
    unheard && /* @__PURE__ */ a2("p", { class: "cl-label", children: words.no_voice }),
    unheard && spanishVoices().length > 0 && /* @__PURE__ */ a2(Tab, { ...local("online-voice"), children: words.online_voice })
  ] });
}
function ReadAloud({ block: { utterances } }) {
  const { words } = usePage();
  if (!utterances.some(({ clip, lang }) => clip || voiceFor(lang))) return null;
  return /* @__PURE__ */ a2("div", { children: /* @__PURE__ */ a2(Tab, { ...local("aloud", JSON.stringify(utterances)), children: [
    "▶ ",
    words.aloud
  ] }) });
}
function speaking(onShow, clip, state, draw) {
  let said;
  const clipsOf = (text) => (onShow().find((block) => block.text === text)?.clips ?? []).map(clip);
  const compare = (text) => play([...clipsOf(text), Promise.resolve(recordings.get(text))], text);
  async function speak(text, slowly = false) {
    const unheard = await play(clipsOf(text), text, slowly) ? void 0 : text;
    if (unheard === state.unheard) return;
    state.unheard = unheard;
    draw();
  }
  return {
    actions: {
      speak: (text) => speak(text),
      "speak-slowly": (text) => speak(text, true),
      record: async (text) => await record(text) && compare(text),
      compare,
      aloud: (utterances) => readAloud(JSON.parse(utterances), clip)
    },
    // What has just come up is said, but only once this widget has had a tap.
    sayWhatIsNew(tapped2) {
      const latest = onShow().findLast((block) => block.key);
      const key = latest && `${latest.key} ${latest.text}`;
      if (key && key !== said && tapped2 && !isMuted() && !state.reading) speak(latest.text);
      said = key;
    }
  };
}

// cards_lesson/ui/static/bar.jsx
function Bar({ block: { leave: leave2, title, name, settings } }) {
  const { words, address, steps, menu, lang } = usePage();
  const inSteps = steps && !steps.whole;
  return /* @__PURE__ */ a2("header", { class: "cl-top", children: [
    leave2 && /* @__PURE__ */ a2("a", { class: "cl-leave", href: address(leave2), "aria-label": words.home, title: words.home, children: /* @__PURE__ */ a2(Icon, { name: "close" }) }),
    inSteps ? /* @__PURE__ */ a2(Progress, { steps }) : /* @__PURE__ */ a2("p", { class: "cl-top-title", children: /* @__PURE__ */ a2(Sentence, { of: title }) }),
    lang === "es" && /* @__PURE__ */ a2(EnglishButton, {}),
    /* @__PURE__ */ a2(
      "button",
      {
        type: "button",
        class: "cl-pill cl-whose",
        "aria-label": `${plain(name)}: ${words.settings}`,
        "aria-expanded": menu === "settings",
        ...local("menu", "settings"),
        children: /* @__PURE__ */ a2(Sentence, { of: name })
      }
    ),
    menu === "settings" && /* @__PURE__ */ a2("div", { class: "cl-menu", children: [
      /* @__PURE__ */ a2(Blocks, { of: settings }),
      steps && /* @__PURE__ */ a2("button", { type: "button", class: "cl-button cl-tab", ...local("whole"), children: steps.whole ? words.in_steps : words.whole })
    ] }),
    menu === "steps" && inSteps && /* @__PURE__ */ a2(StepList, { steps })
  ] });
}
function Progress({ steps: { at, count, done, isQuiz } }) {
  const { words, menu } = usePage();
  return /* @__PURE__ */ a2(
    "button",
    {
      type: "button",
      class: "cl-strides",
      "aria-label": `${isQuiz ? `${words.quiz}. ` : ""}${words.step} ${at + 1}/${count}. ${words.steps}`,
      "aria-expanded": menu === "steps",
      ...local("menu", "steps"),
      children: [
        isQuiz && /* @__PURE__ */ a2("b", { children: words.quiz }),
        /* @__PURE__ */ a2("span", { style: `--done:${done}` })
      ]
    }
  );
}
function StepList({ steps: { at, count, sections } }) {
  const { words } = usePage();
  const current2 = sections.findLast((section) => section.place <= at);
  const turns = [
    [at - 1, words.previous],
    [at + 1, words.skip]
  ];
  return /* @__PURE__ */ a2("nav", { class: "cl-menu cl-sections", "aria-label": words.steps, children: [
    /* @__PURE__ */ a2("div", { class: "cl-tabs", children: turns.map(([to, label]) => /* @__PURE__ */ a2(
      "button",
      {
        type: "button",
        class: "cl-button cl-tab",
        "aria-disabled": to < 0 || to >= count || void 0,
        ...local("step", to),
        children: label
      }
    )) }),
    sections.map((section) => /* @__PURE__ */ a2(
      "button",
      {
        type: "button",
        "aria-current": section === current2 ? "step" : void 0,
        ...local("step", section.place),
        children: section.name
      }
    ))
  ] });
}
function Stepper({ block }) {
  const { steps } = usePage();
  if (!steps || steps.whole || steps.at < steps.count - 1) return null;
  return /* @__PURE__ */ a2("div", { class: "cl-stack cl-stepper", children: /* @__PURE__ */ a2(Blocks, { of: block.result }) });
}
function LanguageSwitch() {
  const { forTeacher, setting: setting2 } = usePage();
  const names = { en: "English", ...forTeacher ? {} : { both: "ES + EN" }, es: "Español" };
  const now = setting2 in names ? setting2 : "en";
  return /* @__PURE__ */ a2("div", { class: "cl-settings", children: [
    !fixedSetting() && /* @__PURE__ */ a2("div", { class: "cl-switch", children: Object.entries(names).map(([each, name]) => /* @__PURE__ */ a2(
      "button",
      {
        type: "button",
        lang: each === "es" ? "es" : "en",
        translate: false,
        title: each === "both" ? "Spanish, with English at hand" : name,
        "aria-pressed": each === now,
        ...local("language", each),
        children: name
      }
    )) }),
    !forTeacher && /* @__PURE__ */ a2(MuteButton, {})
  ] });
}

// cards_lesson/ui/static/text_box.jsx
var LETTERS = [..."áéíóúñ¿¡"];
var Key = ({ children, ...attributes }) => /* @__PURE__ */ a2("button", { type: "button", lang: "es", translate: false, ...attributes, children });
var Letters = () => /* @__PURE__ */ a2("div", { class: "cl-keys cl-letters", children: LETTERS.map((letter) => /* @__PURE__ */ a2(Key, { "data-letter": letter, children: letter })) });
function Field({ entry }) {
  const field = {
    name: entry.id,
    lang: entry.spanish && "es",
    readOnly: entry.off,
    placeholder: entry.placeholder && plain(entry.placeholder),
    maxLength: entry.most ?? 1e3,
    defaultValue: entry.value,
    autocomplete: "off",
    "data-draft": entry.draft,
    "data-leads": entry.leads,
    "data-enter": entry.do?.name,
    "data-value": entry.do?.value || void 0
  };
  if (entry.long) return /* @__PURE__ */ a2("textarea", { rows: 2, ...field }, entry.key);
  return /* @__PURE__ */ a2(
    "input",
    {
      type: "text",
      inputMode: entry.numeric && "numeric",
      autoCapitalize: "off",
      autoCorrect: "off",
      spellcheck: false,
      ...field
    },
    entry.key
  );
}
function TextBox({ block: entry }) {
  const { words, lang } = usePage();
  const tiles = entry.tiles ?? [];
  return /* @__PURE__ */ a2("div", { class: tiles.length ? "cl-box" : "cl-box cl-typed", children: [
    /* @__PURE__ */ a2("label", { class: entry.numeric ? "cl-entry cl-numeric" : "cl-entry", children: [
      /* @__PURE__ */ a2("span", { children: [
        /* @__PURE__ */ a2(Sentence, { of: entry.label }),
        /* @__PURE__ */ a2(English, { of: entry.english })
      ] }),
      /* @__PURE__ */ a2(Field, { entry })
    ] }),
    !entry.off && entry.spanish && /* @__PURE__ */ a2(Letters, {}),
    !entry.off && tiles.length > 0 && /* @__PURE__ */ a2("div", { class: "cl-keys", children: [
      tiles.map((word) => /* @__PURE__ */ a2(Key, { "data-tile": word, children: word }, word)),
      /* @__PURE__ */ a2(Key, { lang, "aria-label": words.erase, "data-erase": true, children: "⌫" }, "erase")
    ] })
  ] });
}
function typeFrom(button) {
  const box = button.closest(".cl-box")?.querySelector("input, textarea");
  if (!box || !button.closest(".cl-keys")) return false;
  const { letter, tile } = button.dataset;
  if (letter) {
    box.setRangeText(letter, box.selectionStart, box.selectionEnd, "end");
    box.focus();
  } else if (tile) {
    box.value = box.value.trim() ? `${box.value.trim()} ${tile}` : tile[0].toUpperCase() + tile.slice(1);
  } else {
    box.value = box.value.replace(/\s*\S+\s*$/, "");
  }
  if (!letter) box.scrollLeft = box.scrollWidth;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  return true;
}

// cards_lesson/ui/static/builder.jsx
var MOST_TILES = 4;
var wordsOf = (text) => fold(text).match(/[^\s.]+|\./g) ?? [];
function tilesAfter(text, forks) {
  const named = new Map(forks);
  let [rest, tiles] = [wordsOf(text), forks[0]?.[1] ?? []];
  while (rest.length) {
    const taken = tiles.find(([words]) => wordsOf(words).every((word, place) => word === rest[place]));
    if (!taken) return [];
    [rest, tiles] = [rest.slice(wordsOf(taken[0]).length), named.get(taken[1]) ?? []];
  }
  return tiles;
}
function fewOf(tiles, cards, turns) {
  if (tiles.length <= MOST_TILES) return tiles;
  const size = MOST_TILES - 1;
  const meant = tiles.findIndex(([, , about]) => about.some((card) => cards.includes(card)));
  const shift = [...cards.join()].reduce((sum, letter) => sum + letter.codePointAt(0), 0) % size;
  const first = (meant < 0 ? 0 : meant - shift + tiles.length) + turns * size;
  return Array.from({ length: size }, (_3, place) => tiles[(first + place) % tiles.length]);
}
function Builder({ block: { id, label, submit, do: action, forks, key, off } }) {
  const { words, cards } = usePage();
  const [box, row] = [_2(null), _2(null)];
  const [typed2, setTyped] = s2({ key, text: "" });
  const [turned, setTurned] = s2({ at: "", turns: 0 });
  const text = typed2.key === key ? typed2.text : "";
  const at = `${key} ${text} ${cards}`;
  const turns = turned.at === at ? turned.turns : 0;
  const tiles = tilesAfter(text, forks);
  const offered = fewOf(tiles, cards, turns);
  const hadFocus = row.current?.contains(document.activeElement);
  d2(() => {
    if (hadFocus && !row.current.contains(document.activeElement)) row.current.firstChild.focus();
  });
  const tapping = (act) => (event) => {
    event.stopPropagation();
    act();
  };
  const write = (more) => tapping(() => {
    box.current.value = more.replace(" .", ".").trim();
    box.current.scrollLeft = box.current.scrollWidth;
    setTyped({ key, text: box.current.value });
  });
  function erased() {
    let kept = text;
    do
      kept = kept.replace(/\s*([^\s.]+|\.)?\s*$/, "");
    while (kept && !tilesAfter(kept, forks).length && tilesAfter(kept.replace(/\s*\S+$/, ""), forks).length);
    return kept;
  }
  const buttons = offered.map(([tile]) => /* @__PURE__ */ a2(
    "button",
    {
      type: "button",
      class: "cl-button",
      lang: "es",
      translate: false,
      "data-words": tile,
      onClick: write(`${text} ${tile}`),
      children: tile
    }
  ));
  if (offered.length < tiles.length)
    buttons.push(
      /* @__PURE__ */ a2(
        "button",
        {
          type: "button",
          class: "cl-button cl-others",
          "aria-label": words.other_words,
          onClick: tapping(() => setTurned({ at, turns: turns + 1 })),
          children: "…"
        }
      )
    );
  if (!buttons.length)
    buttons.push(
      /* @__PURE__ */ a2("button", { type: "button", class: "cl-button cl-primary", "data-do": action.name, "aria-disabled": off, children: /* @__PURE__ */ a2(Sentence, { of: submit }) })
    );
  return /* @__PURE__ */ a2("div", { class: "cl-box cl-builder", children: [
    /* @__PURE__ */ a2("div", { class: "cl-entry", children: [
      /* @__PURE__ */ a2(
        "input",
        {
          ref: box,
          type: "text",
          name: id,
          lang: "es",
          value: text,
          "aria-label": plain(label),
          placeholder: plain(label),
          readOnly: off,
          maxLength: 1e3,
          autocomplete: "off",
          autoCapitalize: "off",
          autoCorrect: "off",
          spellcheck: false,
          "data-enter": action.name,
          onInput: ({ currentTarget }) => setTyped({ key, text: currentTarget.value })
        }
      ),
      /* @__PURE__ */ a2(
        "button",
        {
          type: "button",
          class: "cl-erase",
          "aria-label": words.erase,
          onClick: (event) => write(erased())(event),
          children: "⌫"
        }
      )
    ] }),
    /* @__PURE__ */ a2(Letters, {}),
    /* @__PURE__ */ a2("div", { class: "cl-choices", ref: row, children: buttons })
  ] });
}

// cards_lesson/ui/static/cast.jsx
var CAST = ["lobo", "tito", "abuela"];
var COATS = ["#4f9a8c", "#a86fb0", "#b58a4a", "#5d8fd1", "#c96f7b", "#7f9a4f"];
var PIECES = 28;
function Portrait({ name, mood = "glad" }) {
  const face = CAST.find((each) => each === name.toLowerCase()) ?? "stranger";
  const color = COATS[[...name].reduce((sum, letter) => sum + letter.codePointAt(0), 0) % COATS.length];
  return /* @__PURE__ */ a2("svg", { class: "cl-portrait", style: { color }, "aria-hidden": "true", children: [
    /* @__PURE__ */ a2(Shape, { name: face }),
    /* @__PURE__ */ a2(Shape, { name: mood })
  ] });
}
var Stars = ({ block: { count, label } }) => /* @__PURE__ */ a2("span", { class: "cl-stars", role: "img", "aria-label": plain(label), children: [1, 2, 3].map((place) => /* @__PURE__ */ a2(Icon, { name: "prize", class: place <= count ? "cl-star cl-won" : "cl-star" })) });
var Confetti = ({ block }) => /* @__PURE__ */ a2("div", { class: "cl-confetti", "aria-hidden": "true", children: Array.from({ length: PIECES }, (_3, n2) => /* @__PURE__ */ a2("i", { style: `--x:${n2 * 37 % 100}%;--n:${n2};--lag:${n2 * 7 % 10}` })) }, block.key);

// cards_lesson/ui/static/keypad.jsx
var SUITS = ["♠", "♥", "♣", "♦"];
function Keypad({ pile }) {
  const { picked } = usePage();
  const [chosen, choose] = s2({ key: "", rank: "" });
  const cards = pile.faces.map(({ card }) => card);
  const placeOf = (text) => cards.findIndex((card) => card.text === text);
  const ranks = cards.filter(({ text }) => text.endsWith(SUITS[0])).map(({ text }) => text.slice(0, -1));
  const suitless = cards.filter(({ text }) => !SUITS.includes(text.slice(-1)));
  const rank = chosen.key === pile.key ? chosen.rank : "";
  const select = (text) => ({
    ...pile.tap === "card" ? { "data-do": "card", "data-value": placeOf(text), "data-pile": pile.id } : { ...local("select", placeOf(text)), "aria-pressed": picked.includes(placeOf(text)) },
    "aria-label": cards[placeOf(text)].name
  });
  const pickRank = (each) => (event) => {
    event.stopPropagation();
    choose({ key: pile.key, rank: each });
  };
  return /* @__PURE__ */ a2("div", { class: "cl-deck", "data-pile": pile.id, children: [
    /* @__PURE__ */ a2("div", { class: "cl-ranks", children: [
      ranks.map((each) => /* @__PURE__ */ a2("button", { type: "button", "data-rank": each, "aria-pressed": each === rank, onClick: pickRank(each), children: each })),
      suitless.map(({ text }) => /* @__PURE__ */ a2("button", { type: "button", ...select(text), children: /* @__PURE__ */ a2(CardPicture, { name: text }) }))
    ] }),
    /* @__PURE__ */ a2("div", { class: "cl-suits", children: [
      SUITS.map((suit) => /* @__PURE__ */ a2(
        "button",
        {
          type: "button",
          "data-suit": suit,
          ...rank ? select(rank + suit) : { "aria-label": suit, "aria-disabled": true },
          children: /* @__PURE__ */ a2(Icon, { name: suit, class: "cl-suit" })
        }
      )),
      /* @__PURE__ */ a2("span", { class: "cl-chosen", children: picked.map((place) => /* @__PURE__ */ a2("button", { type: "button", ...select(cards[place].text), children: /* @__PURE__ */ a2(CardPicture, { name: cards[place].text }) }, place)) })
    ] })
  ] });
}

// cards_lesson/ui/static/felt.jsx
var BADGES = { right: "✓", wrong: "✗", hint: "?" };
var Badge = ({ mark }) => mark && /* @__PURE__ */ a2("span", { class: "cl-badge", "aria-hidden": "true", children: BADGES[mark] });
var leaning = (lean) => `transform:translateY(${lean * lean * 0.6}%) rotate(${lean * 1.2}deg)`;
function tapOn(face, place, pile, picked) {
  const sent = { "data-do": "card", "data-value": place, "data-pile": pile.id };
  if (face.value) return sent;
  if (pile.tap === "select") return { ...local("select", place), "aria-pressed": picked.includes(place) };
  if (pile.tap === "card") return { ...sent, "data-repeats": pile.repeats, "aria-pressed": false };
}
function Face({ face, place, pile, lean }) {
  const { words, picked, repicked } = usePage();
  const meanings = useMeanings() === "es" && "es";
  const mark = repicked && pile.tap === "select" && face.mark === "wrong" ? void 0 : face.mark;
  const name = face.card?.name ?? (face.label ? plain(face.label) : words.back);
  const sign = face.value ? "+" : face.missing && name;
  const tap = tapOn(face, place, pile, picked);
  const Tag = (
    /** @type {any} */
    tap ? "button" : "span"
  );
  return /* @__PURE__ */ a2("span", { class: "cl-place", style: lean === void 0 ? void 0 : leaning(lean), children: [
    /* @__PURE__ */ a2(
      Tag,
      {
        class: classes("card", face.value && "gap", face.missing && "missing"),
        "data-card": face.card?.text,
        "data-mark": mark,
        "aria-label": [name, face.missing ? words.missing : plain(face.tag)].filter(Boolean).join(", "),
        "aria-description": words[mark],
        ...tap ? { type: "button", ...tap } : { role: "img" },
        children: [
          sign || /* @__PURE__ */ a2(CardPicture, { name: face.card?.text ?? "back", class: "cl-face" }),
          /* @__PURE__ */ a2(Badge, { mark }),
          face.tag && /* @__PURE__ */ a2("span", { class: "cl-tag", children: /* @__PURE__ */ a2(Sentence, { of: face.tag }) })
        ]
      }
    ),
    face.note && /* @__PURE__ */ a2("span", { class: "cl-note", children: /* @__PURE__ */ a2(Sentence, { of: face.note, meanings }) })
  ] });
}
function Cards({ pile }) {
  const { order, words } = usePage();
  const keyOf = keyer();
  const keys2 = pile.faces.map((face) => keyOf(face.card?.text));
  const places = pile.orders?.[order] ?? [...pile.faces.keys()];
  const isFan = pile.shape === "hand" && !pile.faces.some((face) => face.note);
  return /* @__PURE__ */ a2("span", { class: "cl-cards", "data-long": places.length > 5 || void 0, children: [
    places.map((place, at) => /* @__PURE__ */ a2(
      Face,
      {
        face: pile.faces[place],
        place,
        pile,
        lean: isFan ? at - (places.length - 1) / 2 : void 0
      },
      keys2[place]
    )),
    !places.length && /* @__PURE__ */ a2("span", { class: "cl-card cl-empty", role: "img", "aria-label": words.empty })
  ] });
}
function Pile({ pile }) {
  const { words } = usePage();
  if (pile.shape === "deck") return /* @__PURE__ */ a2(Keypad, { pile });
  const Tag = (
    /** @type {any} */
    pile.tap === "pile" ? "button" : "div"
  );
  const tap = {
    type: "button",
    "data-do": "pile",
    "data-value": pile.id,
    "aria-description": words[pile.mark]
  };
  return /* @__PURE__ */ a2(
    Tag,
    {
      class: classes("pile", pile.shape ?? "row"),
      "data-pile": pile.id,
      "data-role": pile.role,
      "data-mark": pile.mark,
      "data-steady": pile.steady || pile.repeats,
      ...pile.tap === "pile" && tap,
      children: [
        pile.label && /* @__PURE__ */ a2("span", { class: pile.short ? "cl-unseen" : "cl-caption", children: /* @__PURE__ */ a2(Sentence, { of: pile.label }) }),
        pile.short && /* @__PURE__ */ a2("span", { class: "cl-caption", "aria-hidden": "true", children: /* @__PURE__ */ a2(Sentence, { of: pile.short }) }),
        pile.big ? /* @__PURE__ */ a2("span", { class: "cl-big", children: /* @__PURE__ */ a2(Sentence, { of: pile.big }) }) : /* @__PURE__ */ a2(Cards, { pile }),
        /* @__PURE__ */ a2(Badge, { mark: pile.mark })
      ]
    }
  );
}
function Felt({ block: felt }) {
  const cards = felt.rows.flat().reduce((sum, pile) => sum + pile.faces.length, 0);
  return /* @__PURE__ */ a2("div", { class: classes("felt", felt.layout ?? "rows"), "data-rows": felt.rows.length, "data-cards": cards, children: felt.rows.map((row) => /* @__PURE__ */ a2("div", { class: "cl-piles", children: row.map((pile) => /* @__PURE__ */ a2(Pile, { pile }, pile.id)) })) });
}

// cards_lesson/ui/static/button.jsx
function wordsOn(button, page) {
  const about = (cards) => button.sayings?.find(([its]) => its === cards);
  const own = page.cards.length > 0 && about(page.cards.join(" "));
  if (!own && button.picks && !button.picks.includes(page.cards.length)) return void 0;
  const saying = own || page.cards.length > 0 && about("");
  if (!saying && !button.meaning)
    return /* @__PURE__ */ a2($, { children: [
      /* @__PURE__ */ a2(Sentence, { of: button.text }),
      /* @__PURE__ */ a2(English, { of: button.english })
    ] });
  const [, spanish, english] = saying || ["", plain(button.text), button.meaning];
  return /* @__PURE__ */ a2($, { children: [
    /* @__PURE__ */ a2("span", { lang: "es", translate: false, children: spanish }),
    (page.lang === "en" || page.english) && /* @__PURE__ */ a2("span", { class: "cl-english", lang: "en", children: english })
  ] });
}
function Button({ block: button }) {
  const page = usePage();
  const words = wordsOn(button, page);
  const sorts = button.do.local && button.do.name === "sort";
  return words && /* @__PURE__ */ a2(
    "button",
    {
      type: "button",
      class: classes("button", button.style),
      "data-do": button.do.name,
      "data-value": button.do.value || button.value,
      "data-local": button.do.local,
      "data-mark": button.mark,
      "data-focus": button.focus,
      "data-toward": button.toward,
      "data-source": button.source,
      "data-repeats": button.repeats,
      "data-steady": button.steady,
      "aria-keyshortcuts": button.keys?.join(" "),
      "aria-pressed": sorts ? button.value === page.order : button.on,
      "aria-disabled": button.off,
      "aria-description": page.words[button.mark],
      children: [
        /* @__PURE__ */ a2(Badge, { mark: button.mark }),
        button.face && /* @__PURE__ */ a2(Portrait, { name: button.face }),
        /* @__PURE__ */ a2("span", { children: words })
      ]
    }
  );
}

// cards_lesson/ui/static/class_game.jsx
var SCALES = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4];
var LEAST_FOR_CARDS = 0.42;
var overflows = (part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
function shrink(part, property, fits) {
  for (const scale of SCALES) {
    part.style.setProperty(property, scale);
    if (fits()) return;
  }
}
function fit(projector2) {
  const scene = projector2.firstElementChild;
  if (!scene?.clientHeight) return;
  const felt = scene.querySelector(":scope > .cl-felt");
  felt?.style.setProperty("--card-scale", SCALES.at(-1));
  const leavesRoom = () => !felt || felt.clientHeight >= LEAST_FOR_CARDS * scene.clientHeight;
  shrink(scene, "--word-scale", () => leavesRoom() && !overflows(scene));
  if (felt) shrink(felt, "--card-scale", () => !overflows(felt));
}
function Projector({ block: { look, tone, blocks, fills } }) {
  const projector2 = _2(null);
  d2(() => {
    if (!fills) return;
    fit(projector2.current);
    const observer = new ResizeObserver(() => fit(projector2.current));
    observer.observe(projector2.current);
    return () => observer.disconnect();
  });
  return /* @__PURE__ */ a2("div", { class: classes("projector", look), "data-tone": tone, ref: projector2, children: /* @__PURE__ */ a2(Blocks, { of: blocks }) });
}

// cards_lesson/ui/static/effects.js
var NOTES = {
  card: [[190, 0.2, 0.05]],
  right: [
    [659, 0, 0.1],
    [880, 0.08, 0.18]
  ],
  wrong: [[262, 0, 0.18]],
  win: [
    [523, 0, 0.15],
    [659, 0.12, 0.15],
    [784, 0.24, 0.15],
    [1047, 0.36, 0.4]
  ]
};
var LOUDNESS = 0.06;
var audio2;
var isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
function effect(name) {
  if (isMuted() || isCalm() || !navigator.userActivation?.hasBeenActive || !NOTES[name]) return;
  afterThePaint().then(() => sound(NOTES[name]));
}
function sound(notes) {
  audio2 ??= new AudioContext();
  audio2.resume();
  for (const [frequency, after, lasts] of notes) {
    const start = audio2.currentTime + after;
    const [tone, gain] = [new OscillatorNode(audio2, { type: "triangle", frequency }), new GainNode(audio2)];
    gain.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(1e-3, start + lasts);
    tone.connect(gain).connect(audio2.destination);
    tone.start(start);
    tone.stop(start + lasts);
  }
}

// cards_lesson/ui/static/countdown.jsx
var written2 = (seconds) => seconds < 60 ? seconds : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
function Countdown({ block: { label, over, seconds } }) {
  const { clock } = usePage();
  return /* @__PURE__ */ a2(
    "button",
    {
      type: "button",
      class: "cl-countdown",
      style: `--left:${clock.left / seconds}`,
      title: plain(label),
      "aria-pressed": clock.paused,
      "aria-keyshortcuts": "P . B",
      ...local("pause"),
      children: clock.left ? written2(clock.left) : /* @__PURE__ */ a2(Sentence, { of: over })
    }
  );
}
function countdown(draw) {
  const clock = { left: 0, paused: false };
  let key;
  let timer;
  function tick() {
    if (clock.paused || !clock.left) return;
    clock.left -= 1;
    if (!clock.left) effect("right");
    draw();
  }
  return {
    // `block` is the Countdown on show, if any.
    now(block) {
      if (block?.key !== key) {
        clearInterval(timer);
        [key, clock.left, clock.paused] = [block?.key, block?.seconds, false];
        timer = block && setInterval(tick, 1e3);
      }
      return clock;
    },
    actions: {
      pause() {
        clock.paused = !clock.paused;
      }
    },
    stop: () => clearInterval(timer)
  };
}

// cards_lesson/ui/static/feedback.jsx
function Feedback({ block }) {
  const { lang, tries, opened, stepping, words } = usePage();
  const meanings = useMeanings();
  const explained = ["wrong", "hint"].includes(block.tone);
  const isOpen = !stepping || opened === "feedback";
  return /* @__PURE__ */ a2("div", { class: "cl-feedback", role: "status", "data-tone": block.tone, children: block.text && /* @__PURE__ */ a2("p", { children: [
    /* @__PURE__ */ a2(Portrait, { name: "Lobo", mood: block.tone === "wrong" ? "sad" : "glad" }),
    /* @__PURE__ */ a2("span", { class: "cl-remark", children: [
      block.tone === "wrong" && /* @__PURE__ */ a2("span", { class: "cl-unseen", children: [
        words.wrong,
        ": "
      ] }),
      /* @__PURE__ */ a2(Sentence, { of: block.text, meanings }),
      block.more && /* @__PURE__ */ a2("span", { hidden: !isOpen, children: [
        " ",
        /* @__PURE__ */ a2(Sentence, { of: block.more, meanings })
      ] }),
      /* @__PURE__ */ a2(English, { of: block.english, taught: explained }),
      isOpen && /* @__PURE__ */ a2(English, { of: block.moreEnglish, taught: explained })
    ] }),
    block.more && stepping && /* @__PURE__ */ a2("button", { type: "button", class: "cl-pill", "aria-expanded": isOpen, ...local("more", "feedback"), children: isOpen ? words.less : words.more })
  ] }, `${tries} ${plain(block.text)}`) }, lang);
}

// cards_lesson/ui/static/word_tiles.jsx
function Sign({ sign }) {
  if (/^[a-z]+$/.test(sign)) return /* @__PURE__ */ a2(Icon, { name: sign, class: "cl-drawing" });
  if (!"♠♥♣♦".includes(sign)) return /* @__PURE__ */ a2("span", { class: "cl-sign", children: sign });
  return /* @__PURE__ */ a2(Icon, { name: sign, class: "♥♦".includes(sign) ? "cl-sign cl-red" : "cl-sign" });
}
function Illustration({ block: { cards = [], signs = [], face = "" } }) {
  return /* @__PURE__ */ a2("span", { class: "cl-illustration", style: `--count:${cards.length + signs.length || 1}`, "aria-hidden": "true", children: [
    cards.map(
      (name) => name ? /* @__PURE__ */ a2(CardPicture, { name, class: "cl-leaf" }) : /* @__PURE__ */ a2("span", { class: "cl-leaf", children: "?" })
    ),
    signs.map((sign) => /* @__PURE__ */ a2(Sign, { sign })),
    face && /* @__PURE__ */ a2(Portrait, { name: face }),
    !cards.length && !signs.length && !face && /* @__PURE__ */ a2(Icon, { name: "sound" })
  ] });
}
function Tile({ word: { spanish, english, picture, evident }, isHeard, onClick }) {
  const page = usePage();
  return /* @__PURE__ */ a2(
    "button",
    {
      type: "button",
      class: "cl-word-tile",
      "data-heard": isHeard || void 0,
      onClick,
      ...local("speak", spanish),
      children: [
        /* @__PURE__ */ a2(Illustration, { block: picture }),
        /* @__PURE__ */ a2("b", { lang: "es", translate: false, children: spanish }),
        (page.english || page.setting !== "es" && !evident) && /* @__PURE__ */ a2("span", { class: "cl-english", lang: "en", children: english })
      ]
    }
  );
}
function WordTiles({ block: { blocks: words, ends, extra, onward } }) {
  const { stepping } = usePage();
  const [screen, setScreen] = s2(0);
  const [heard, setHeard] = s2(void 0);
  const tiles = _2(null);
  const isLast = !stepping || screen === ends.length - 1;
  const shown = stepping ? words.slice(ends[screen - 1] ?? 0, ends[screen]) : words;
  function turn(event) {
    if (!isLast || event.detail > 1) event.stopPropagation();
    if (event.detail > 1) return;
    setScreen(isLast ? 0 : screen + 1);
    setHeard(void 0);
    if (!isLast) tiles.current.focus({ preventScroll: true });
  }
  return /* @__PURE__ */ a2($, { children: [
    /* @__PURE__ */ a2("div", { class: "cl-word-tiles cl-choices", "data-count": shown.length, tabIndex: -1, ref: tiles, children: shown.map((word) => /* @__PURE__ */ a2(
      Tile,
      {
        word,
        isHeard: word.spanish === heard,
        onClick: () => setHeard(word.spanish)
      },
      word.spanish
    )) }),
    /* @__PURE__ */ a2("div", { class: "cl-dock", children: [
      /* @__PURE__ */ a2("div", { class: "cl-word-tools", children: [
        /* @__PURE__ */ a2(Blocks, { of: shown.find((word) => word.spanish === heard)?.blocks }),
        isLast && /* @__PURE__ */ a2(Blocks, { of: [extra] })
      ] }),
      stepping && /* @__PURE__ */ a2("button", { type: "button", class: "cl-button cl-primary", onClick: turn, ...local("read-on"), children: /* @__PURE__ */ a2(Sentence, { of: onward }) })
    ] })
  ] });
}

// cards_lesson/ui/static/path.jsx
function Path({ block }) {
  const path = _2(null);
  const centred = _2(null);
  d2(() => {
    const [box, next] = [path.current, path.current.querySelector("[aria-current]")];
    if (!next || next === centred.current || box.scrollHeight <= box.clientHeight) return;
    centred.current = next;
    box.scrollTop = next.offsetTop - (box.clientHeight - next.offsetHeight) / 2;
  });
  const { opened } = usePage();
  d2(() => {
    path.current.querySelector('[aria-expanded="true"]')?.scrollIntoView({ block: "start" });
  }, [opened]);
  return /* @__PURE__ */ a2("div", { class: "cl-path", ref: path, children: /* @__PURE__ */ a2(Blocks, { of: block.blocks }) });
}
function Stop({ block: { to, title, picture, state, told, go, blocks } }) {
  return /* @__PURE__ */ a2(
    "a",
    {
      class: go ? "cl-tile cl-go" : "cl-tile",
      href: usePage().address(to),
      "data-state": state,
      "aria-current": go ? "step" : void 0,
      children: [
        /* @__PURE__ */ a2(Illustration, { block: picture }),
        /* @__PURE__ */ a2("span", { class: "cl-about", children: [
          /* @__PURE__ */ a2("b", { children: /* @__PURE__ */ a2(Sentence, { of: title }) }),
          /* @__PURE__ */ a2(Blocks, { of: blocks }),
          told && /* @__PURE__ */ a2("span", { class: "cl-unseen", children: /* @__PURE__ */ a2(Sentence, { of: told }) }),
          go && /* @__PURE__ */ a2("span", { class: "cl-begin", children: /* @__PURE__ */ a2(Sentence, { of: go }) })
        ] })
      ]
    }
  );
}
function Places({ block: { places, here } }) {
  const { address, english } = usePage();
  return /* @__PURE__ */ a2("nav", { class: "cl-places", children: places.map(([to, name, inEnglish, waiting]) => /* @__PURE__ */ a2("a", { class: "cl-shortcut", href: address(to), "aria-current": to === here ? "page" : void 0, children: [
    /* @__PURE__ */ a2("span", { children: [
      /* @__PURE__ */ a2(Sentence, { of: name }),
      " ",
      waiting > 0 && /* @__PURE__ */ a2("span", { class: "cl-badge", children: waiting })
    ] }),
    english && /* @__PURE__ */ a2("span", { class: "cl-english", lang: "en", children: inEnglish })
  ] })) });
}

// cards_lesson/ui/static/scores.jsx
var SHADES = [0, 50, 70, 90];
var shadeOf = (number) => number === null ? 0 : SHADES.findLastIndex((least) => number >= least) + 1;
var Score = ({ number, aside, shaded }) => /* @__PURE__ */ a2("td", { class: shaded && `cl-shade-${shadeOf(number)}`, children: [
  /* @__PURE__ */ a2("b", { children: number ?? "–" }),
  aside && /* @__PURE__ */ a2("small", { children: /* @__PURE__ */ a2(Sentence, { of: aside }) })
] });
var Meter = ({ block: { label, value } }) => /* @__PURE__ */ a2("p", { class: "cl-meter", children: [
  /* @__PURE__ */ a2("span", { children: /* @__PURE__ */ a2(Sentence, { of: label }) }),
  /* @__PURE__ */ a2("i", { style: `--share:${value ?? 0}%` }),
  /* @__PURE__ */ a2("b", { children: value ?? "–" })
] });
function Scores({ block: { label, header, names, numbers, shaded, key = [], asides = [] } }) {
  return /* @__PURE__ */ a2($, { children: [
    /* @__PURE__ */ a2("section", { class: shaded ? "cl-scores cl-heat" : "cl-scores", tabIndex: 0, "aria-label": plain(label), children: /* @__PURE__ */ a2("table", { children: [
      /* @__PURE__ */ a2("thead", { children: /* @__PURE__ */ a2("tr", { children: header.map((title) => /* @__PURE__ */ a2("th", { scope: "col", children: /* @__PURE__ */ a2("span", { children: /* @__PURE__ */ a2(Sentence, { of: title }) }) })) }) }),
      /* @__PURE__ */ a2("tbody", { children: names.map((name, row) => /* @__PURE__ */ a2("tr", { children: [
        /* @__PURE__ */ a2("th", { scope: "row", children: name.type ? /* @__PURE__ */ a2(Button, { block: name }) : /* @__PURE__ */ a2(Sentence, { of: name }) }),
        numbers[row].map((number, column) => /* @__PURE__ */ a2(Score, { number, aside: asides[row]?.[column], shaded }))
      ] })) })
    ] }) }),
    key.length > 0 && /* @__PURE__ */ a2("div", { class: "cl-key", children: key.map((text, step) => /* @__PURE__ */ a2("p", { class: `cl-shade-${step}`, children: /* @__PURE__ */ a2(Sentence, { of: text }) })) })
  ] });
}

// cards_lesson/ui/static/tabbed.jsx
function Tabbed({ block: { blocks: sheets } }) {
  const [chosen, choose] = s2(0);
  const shown = Math.min(chosen, sheets.length - 1);
  const open2 = (place) => (event) => {
    event.stopPropagation();
    choose(place);
  };
  return /* @__PURE__ */ a2("div", { class: "cl-tabbed", children: [
    /* @__PURE__ */ a2("div", { class: "cl-tabs", children: sheets.map(({ blocks: [label] }, place) => /* @__PURE__ */ a2("button", { type: "button", "data-sheet": place, "aria-pressed": place === shown, onClick: open2(place), children: [
      /* @__PURE__ */ a2(Sentence, { of: label.text }),
      /* @__PURE__ */ a2(English, { of: label.english })
    ] })) }),
    sheets.map(({ blocks }, place) => /* @__PURE__ */ a2("div", { class: "cl-stack", hidden: place !== shown, children: /* @__PURE__ */ a2(Blocks, { of: blocks.slice(1) }) }))
  ] });
}

// cards_lesson/ui/static/transfer.jsx
function Download({ block: { text, key } }) {
  const { words } = usePage();
  return /* @__PURE__ */ a2($, { children: [
    /* @__PURE__ */ a2("button", { type: "button", class: "cl-button", ...local("download", key), children: /* @__PURE__ */ a2(Sentence, { of: text }) }, key),
    "framed" in document.body.dataset && /* @__PURE__ */ a2("p", { class: "cl-notice", children: words.framed })
  ] });
}
var Outside = ({ block: { text, address } }) => /* @__PURE__ */ a2("a", { class: "cl-button cl-primary", href: address, target: "_blank", rel: "noreferrer", children: /* @__PURE__ */ a2(Sentence, { of: text }) });
var Drop = ({ block: { text, do: action, several } }) => /* @__PURE__ */ a2("label", { class: "cl-drop", children: [
  /* @__PURE__ */ a2("span", { children: /* @__PURE__ */ a2(Sentence, { of: text }) }),
  /* @__PURE__ */ a2("input", { type: "file", multiple: several, "data-files": action.name })
] });
function Unsaved({ block: { look, blocks } }) {
  const notice = _2(null);
  y2(() => {
    const ask = (event) => {
      event.preventDefault();
      notice.current.scrollIntoView({ block: "center" });
    };
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, []);
  return /* @__PURE__ */ a2("div", { class: classes("unsaved", look), "data-unsaved": true, ref: notice, children: /* @__PURE__ */ a2(Blocks, { of: blocks }) });
}
function Copy({ block: { text, key } }) {
  const { copied, words } = usePage();
  return /* @__PURE__ */ a2("button", { type: "button", class: "cl-button cl-primary", ...local("copy", key), children: copied === key ? `✓ ${words.copied}` : /* @__PURE__ */ a2(Sentence, { of: text }) });
}

// cards_lesson/ui/static/blocks.jsx
function nameOf({ type, look, id, style, do: action, value, number }) {
  if (type === "Button") return `Button ${action.name} ${action.value ?? value}`;
  return [type, look, id, number, type === "Text" && style, type === "Drop" && action.name].join();
}
function Blocks({ of: blocks = [] }) {
  const keyOf = keyer();
  return blocks.filter(Boolean).map((block) => {
    const Block = BLOCKS[block.type] ?? Group;
    return /* @__PURE__ */ a2(Block, { block }, keyOf(nameOf(block)));
  });
}
var Group = ({ block: { type, look, tone, blocks }, ...attributes }) => /* @__PURE__ */ a2("div", { class: classes(type, look), "data-tone": tone, ...attributes, children: /* @__PURE__ */ a2(Blocks, { of: blocks }) });
function Text({ block }) {
  const words = /* @__PURE__ */ a2($, { children: [
    /* @__PURE__ */ a2(Sentence, { of: block.text, meanings: useMeanings(block.plain) }),
    block.style !== "label" && /* @__PURE__ */ a2(English, { of: block.english, taught: block.taught })
  ] });
  if (block.style === "heading") return /* @__PURE__ */ a2("h1", { class: "cl-big-title", children: words });
  if (block.style !== "title") return /* @__PURE__ */ a2("p", { class: classes(block.style ?? "text"), children: words });
  return /* @__PURE__ */ a2("h2", { class: "cl-title", tabIndex: -1, "data-key": block.key, children: words });
}
function Link({ block: { look, tone, blocks, to } }) {
  const page = usePage();
  return /* @__PURE__ */ a2("a", { class: classes("link", look), "data-tone": tone, href: page.address(to), children: /* @__PURE__ */ a2(Page.Provider, { value: { ...page, linked: true }, children: /* @__PURE__ */ a2(Blocks, { of: blocks }) }) });
}
function More({ block }) {
  const { stepping, opened } = usePage();
  const name = j2();
  const isOpen = !stepping || opened === name;
  return /* @__PURE__ */ a2("div", { class: classes("more", block.look), children: [
    stepping && /* @__PURE__ */ a2("button", { type: "button", class: "cl-pill", "aria-expanded": isOpen, ...local("more", name), children: /* @__PURE__ */ a2(Sentence, { of: block.label }) }),
    /* @__PURE__ */ a2("div", { class: "cl-stack", hidden: !isOpen, children: /* @__PURE__ */ a2(Blocks, { of: block.blocks }) })
  ] });
}
var Bubble = ({ block: { speaker, mood, tone, blocks } }) => /* @__PURE__ */ a2("div", { class: speaker ? "cl-bubble" : "cl-bubble cl-own-line", "data-tone": tone, children: [
  speaker && /* @__PURE__ */ a2("figure", { children: [
    /* @__PURE__ */ a2(Portrait, { name: speaker, mood }),
    /* @__PURE__ */ a2("figcaption", { children: speaker })
  ] }),
  /* @__PURE__ */ a2("div", { children: /* @__PURE__ */ a2(Blocks, { of: blocks }) })
] });
function Grid({ block: { header, rows } }) {
  const cell = (content) => content.type ? /* @__PURE__ */ a2(Blocks, { of: [content] }) : /* @__PURE__ */ a2(Sentence, { of: content });
  return /* @__PURE__ */ a2("table", { class: "cl-grid", children: [
    /* @__PURE__ */ a2("thead", { children: /* @__PURE__ */ a2("tr", { children: header.map((content) => /* @__PURE__ */ a2("th", { scope: "col", children: cell(content) })) }) }),
    /* @__PURE__ */ a2("tbody", { children: rows.map(([first, ...rest]) => /* @__PURE__ */ a2("tr", { children: [
      /* @__PURE__ */ a2("th", { scope: "row", children: cell(first) }),
      rest.map((content) => /* @__PURE__ */ a2("td", { children: cell(content) }))
    ] })) })
  ] });
}
var Columns = ({
  block: {
    blocks: [main, side]
  }
}) => /* @__PURE__ */ a2("div", { class: "cl-columns", children: [
  /* @__PURE__ */ a2(Group, { block: { ...main, look: "main" } }),
  /* @__PURE__ */ a2(Group, { block: { ...side, look: "side" } })
] });
var Phases = ({ block: { names, states } }) => /* @__PURE__ */ a2("div", { class: "cl-phases", children: names.map((name, place) => /* @__PURE__ */ a2("p", { "data-state": states[place], children: /* @__PURE__ */ a2(Sentence, { of: name }) })) });
var Progress2 = ({ block: { steps, label } }) => /* @__PURE__ */ a2("div", { class: "cl-progress", role: "img", "aria-label": plain(label), children: steps.map((step) => /* @__PURE__ */ a2("span", { "data-step": step })) });
var Picture = ({ block: { svg, label } }) => /* @__PURE__ */ a2("figure", { class: "cl-picture", children: [
  /* @__PURE__ */ a2("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: "" }),
  /* @__PURE__ */ a2("figcaption", { children: /* @__PURE__ */ a2(Sentence, { of: label }) })
] });
var Nothing = () => null;
var BLOCKS = {
  Arena,
  Bar,
  Bubble,
  Builder,
  Button,
  Columns,
  Confetti,
  Copy,
  Countdown,
  Download,
  Drop,
  Feedback,
  Felt,
  Glossary: Nothing,
  Grid,
  Illustration,
  InEnglish: Nothing,
  LanguageSwitch,
  Link,
  Meter,
  More,
  Outside,
  Path,
  Phases,
  Picture,
  Places,
  Progress: Progress2,
  Projector,
  Prompt: ({ block }) => /* @__PURE__ */ a2(Group, { block, class: "cl-stack cl-prompt" }),
  ReadAloud,
  Saved: ({ block }) => /* @__PURE__ */ a2(Group, { block, "data-state": block.state }),
  Scenes: ({ block }) => /* @__PURE__ */ a2(Blocks, { of: [block.blocks[usePage().scene]] }),
  Scores,
  Seat,
  Signal: Nothing,
  Speech,
  Stars,
  Stepper,
  Stop,
  Tabbed,
  Text,
  TextBox,
  Unsaved,
  WordTiles
};

// cards_lesson/ui/static/arena.jsx
var [GAP, CAPTION, PADDING, NARROWEST, COUNT, STRIP] = [4, 17, 8, 44, 84, 0.38];
var [LARGEST, SMALLEST_APART, SMALLEST] = [104, 44, 30];
function fillPage(root, full) {
  root.toggleAttribute("data-full", full);
  root.closest("#cl-cells > *")?.toggleAttribute("data-filling", full);
}
function rowsFor(piles, size, room) {
  let [rows, left] = [0, 0];
  for (const { faces, big } of piles) {
    const cards = size * (1 + STRIP * Math.max(0, faces.length - 1));
    const width = (big ? COUNT : Math.max(NARROWEST, cards) + PADDING) + GAP;
    if (width > left) [rows, left] = [rows + 1, room + GAP];
    left -= width;
  }
  return rows;
}
function layOut(piles, width, height) {
  const [own, others] = [true, false].map((has) => piles.filter((pile) => Boolean(pile.role) === has));
  const fits = (rows, size) => rows * (1.4 * size + CAPTION + PADDING + 2 * GAP) <= height;
  for (let size = Math.min(LARGEST, 4 * Math.floor(width / 22)); size >= SMALLEST_APART; size -= 4)
    if (fits(rowsFor(own, size, width) + Math.max(1, rowsFor(others, size, width)), size))
      return { size, apart: true };
  for (let size = SMALLEST_APART + 12; size >= SMALLEST; size -= 2)
    if (fits(rowsFor(piles, size, width), size)) return { size };
  return { size: SMALLEST, scrolls: true };
}
function useFitting(piles) {
  const arena = _2(null);
  const latest = _2(piles);
  latest.current = piles;
  const middle2 = () => arena.current?.querySelector(":scope > .cl-felt > :first-child");
  function fit3() {
    const part = middle2();
    if (!part?.clientWidth) return;
    const { size, apart, scrolls } = layOut(latest.current, part.clientWidth, part.clientHeight);
    if (part.style.getPropertyValue("--small") !== `${size}px`)
      part.style.setProperty("--small", `${size}px`);
    part.toggleAttribute("data-apart", Boolean(apart));
    if (scrolls) part.tabIndex = 0;
    else part.removeAttribute("tabindex");
  }
  d2(fit3, [piles?.map((pile) => pile.faces.length).join()]);
  d2(() => {
    const observer = new ResizeObserver(fit3);
    if (middle2()) observer.observe(middle2());
    return () => observer.disconnect();
  }, [Boolean(piles)]);
  return arena;
}
function Arena({ block: { heading, menu, blocks } }) {
  const page = usePage();
  const arena = useFitting(blocks.find((block) => block?.type === "Felt")?.rows[0]);
  const size = page.full ? "close" : "fill";
  const isOpen = page.menu === "game";
  return (
    // As in a lesson's steps, a remark keeps all but its first line for a tap.
    /* @__PURE__ */ a2(Page.Provider, { value: { ...page, atTable: true, stepping: true }, children: /* @__PURE__ */ a2("div", { class: "cl-arena", ref: arena, children: [
      /* @__PURE__ */ a2("div", { class: "cl-head", children: [
        page.home ? /* @__PURE__ */ a2("a", { class: "cl-speaker", href: page.home, "aria-label": page.words.home, title: page.words.home, children: /* @__PURE__ */ a2(Icon, { name: "close" }) }) : page.mayFill && /* @__PURE__ */ a2(IconButton, { icon: size, label: page.words[size], ...local("fill") }),
        /* @__PURE__ */ a2("p", { children: /* @__PURE__ */ a2(Sentence, { of: heading }) }),
        /* @__PURE__ */ a2(
          IconButton,
          {
            icon: isOpen ? "close" : "menu",
            label: page.words.menu,
            "aria-expanded": isOpen,
            ...local("menu", "game")
          }
        )
      ] }),
      isOpen && /* @__PURE__ */ a2("div", { class: "cl-menu", children: [
        page.lang === "es" && /* @__PURE__ */ a2(EnglishButton, {}),
        /* @__PURE__ */ a2(Blocks, { of: menu })
      ] }),
      /* @__PURE__ */ a2(Blocks, { of: blocks })
    ] }) })
  );
}
function Seat({ block: seat }) {
  return /* @__PURE__ */ a2(
    "div",
    {
      class: "cl-seat",
      "data-seat": seat.number,
      "data-held": seat.held,
      "data-to-move": seat.to_move,
      "data-team": seat.team,
      children: [
        /* @__PURE__ */ a2(Portrait, { name: seat.face || String(seat.number), mood: seat.mood }),
        /* @__PURE__ */ a2("span", { class: "cl-held", "aria-hidden": "true", children: seat.held }),
        /* @__PURE__ */ a2(Blocks, { of: seat.blocks })
      ]
    }
  );
}

// cards_lesson/ui/static/drafts.js
var prefix = () => `cards-lesson.draft ${new URL(".", location.href).pathname} `;
function withStorage(work) {
  try {
    return work(localStorage);
  } catch {
    return void 0;
  }
}
function keepDraft(box) {
  withStorage((kept) => kept.setItem(prefix() + box.dataset.draft, `${box.defaultValue}\0${box.value}`));
}
function forgetSavedDrafts(root) {
  if (root.querySelector('.cl-saved:not([data-state="done"])')) return;
  for (const box of root.querySelectorAll("[data-draft]")) {
    const key = prefix() + box.dataset.draft;
    const typed2 = withStorage((kept) => kept.getItem(key))?.split("\0")[1];
    if (typed2?.trim() === box.defaultValue) withStorage((kept) => kept.removeItem(key));
  }
}
var keys = () => withStorage((kept) => Object.keys(kept).filter((key) => key.startsWith(prefix()))) ?? [];
var hasDrafts = () => keys().length > 0;
function takeDrafts() {
  const drafts = keys().map((key) => [key.slice(prefix().length), localStorage.getItem(key)]);
  for (const key of keys()) localStorage.removeItem(key);
  return Object.fromEntries(drafts);
}

// cards_lesson/ui/static/dragging.js
var FAR_ENOUGH = 8;
var DRAGGABLE = ".cl-arena :is(.cl-hand button.cl-card, button[data-role] .cl-card:not(.cl-empty))";
function targetOf(root, card, { clientX, clientY }) {
  const under = document.elementFromPoint(clientX, clientY);
  const [hand, pile] = [root.querySelector('.cl-pile[data-pile="hand"]'), under?.closest("button.cl-pile")];
  const overTable = clientY < hand.getBoundingClientRect().top;
  if (!hand.contains(card)) return !overTable && card.closest("button");
  if (pile?.matches(':not([data-role="stock"])')) return pile;
  const isOpen = (button) => !button.dataset.source && !root.querySelector(`button[data-value="${button.dataset.toward}"]`);
  return overTable && [...root.querySelectorAll("[data-toward]")].find(isOpen);
}
function allowDragging(root, moving, pick) {
  root.addEventListener("pointerdown", (down) => {
    const card = down.target.closest(DRAGGABLE);
    if (!card || down.button || !down.isPrimary) return;
    const dragging = new AbortController();
    const until = { signal: dragging.signal };
    let copies;
    function begin() {
      if (!card.matches("button")) return [moving.lift(card).copy];
      if (card.getAttribute("aria-pressed") !== "true") pick(Number(card.dataset.value));
      return [...root.querySelectorAll('.cl-card[aria-pressed="true"]')].map(
        (each) => moving.lift(each).copy
      );
    }
    function move({ clientX, clientY }) {
      const [x3, y3] = [clientX - down.clientX, clientY - down.clientY];
      if (!copies && Math.hypot(x3, y3) < FAR_ENOUGH) return;
      copies ??= begin();
      for (const copy of copies) copy.style.transform = `translate(${x3}px, ${y3}px)`;
    }
    function drop(event) {
      dragging.abort();
      if (!copies) return;
      const target = event.type === "pointerup" && card.isConnected && targetOf(root, card, event);
      if (target && !target.getAttribute("aria-disabled")) target.click();
      else moving.comeBack();
      const swallow = (click) => click.isTrusted && click.stopPropagation();
      addEventListener("click", swallow, true);
      setTimeout(() => removeEventListener("click", swallow, true));
    }
    addEventListener("pointermove", move, until);
    addEventListener("pointerup", drop, until);
    addEventListener("pointercancel", drop, until);
  });
}

// cards_lesson/ui/static/files.js
var PIECE = 15e5;
var MOST_BYTES = 64 * 2 ** 20;
var MOST_FILES = 5e3;
var DEEPEST = 12;
function saveFile({ name, content }) {
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 6e4);
}
function inBase64(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? "").split(",")[1] ?? "");
    reader.readAsDataURL(blob);
  });
}
async function sendFiles(files, send) {
  let room = MOST_BYTES;
  for (const file of files.slice(0, MOST_FILES + 1)) {
    const fits = file.size <= room;
    send({ name: file.name, size: file.size, piece: fits ? await inBase64(file.slice(0, PIECE)) : "" });
    if (!fits) continue;
    room -= file.size;
    for (let from = PIECE; from < file.size; from += PIECE)
      send({ piece: await inBase64(file.slice(from, from + PIECE)) });
  }
}
async function droppedFiles(transfer) {
  const files = [];
  async function gather(entry, depth) {
    if (entry.isFile)
      return files.push(
        await new Promise((resolve) => entry.file(resolve, () => resolve(new File([], entry.name))))
      );
    const reader = entry.createReader();
    const next = () => new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    for (let some = await next(); some.length && depth < DEEPEST && files.length <= MOST_FILES; some = await next()) {
      for (const inner of some) await gather(inner, depth + 1);
    }
  }
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry?.());
  if (!entries.every(Boolean)) return [...transfer.files];
  for (const entry of entries) await gather(entry, 0);
  return files;
}
function takeFiles(root, sendPiece, sendAction) {
  async function upload(box, files) {
    await sendFiles(await files, sendPiece);
    box.value = "";
    sendAction(box.dataset.files);
  }
  root.addEventListener("change", ({ target }) => target.dataset.files && upload(target, [...target.files]));
  for (const type of ["dragover", "drop"]) {
    root.addEventListener(type, (event) => {
      const box = root.querySelector("[data-files]");
      if (!box) return;
      event.preventDefault();
      event.stopPropagation();
      if (type === "drop") upload(box, droppedFiles(event.dataTransfer));
    });
  }
}

// cards_lesson/ui/static/fitting.js
var [SMALLEST2, LARGEST2] = [34, 156];
var SMALLEST_IN_LINE = 52;
var FELTS = "[data-stepping] > :not([data-away]) .cl-felt:is(.cl-rows, .cl-ring):not(.cl-arena *)";
var fitted = /* @__PURE__ */ new WeakMap();
var overflows2 = (felt) => felt.scrollHeight > felt.clientHeight || [...felt.querySelectorAll(".cl-pile:not(.cl-hand)")].some(
  (pile) => pile.offsetWidth > pile.parentElement.clientWidth
) || felt.scrollWidth > felt.clientWidth;
var isBelow = (one, other) => one && one.offsetTop >= other.offsetTop + other.offsetHeight;
var wraps = (felt) => felt.matches(".cl-rows") && [...felt.children].some((row) => isBelow(row.lastChild, row.firstChild));
function largestIn(felt, tooLargeFor) {
  let [fits, tooLarge] = [SMALLEST2, LARGEST2 + 1];
  while (tooLarge - fits > 2) {
    const size = Math.round((fits + tooLarge) / 2);
    felt.style.setProperty("--card", `${size}px`);
    if (tooLargeFor(felt)) tooLarge = size;
    else fits = size;
  }
  return fits;
}
function fit2(felt) {
  const room = () => [felt.clientWidth, felt.clientHeight, felt.dataset.cards, felt.textContent].join();
  if (!felt.clientWidth || fitted.get(felt) === room()) return;
  felt.style.minHeight = "";
  const inLine = largestIn(felt, (it) => overflows2(it) || wraps(it));
  felt.style.setProperty("--card", `${inLine >= SMALLEST_IN_LINE ? inLine : largestIn(felt, overflows2)}px`);
  if (overflows2(felt)) felt.style.minHeight = `${felt.scrollHeight}px`;
  fitted.set(felt, felt.style.minHeight ? void 0 : room());
}
function fitCards(within) {
  for (const felt of within.querySelectorAll(FELTS)) fit2(felt);
  for (const lines of within.querySelectorAll("[data-stepping] .cl-stack:has(> .cl-bubble)"))
    lines.scrollTop = lines.scrollHeight;
}

// cards_lesson/ui/static/keyboard.js
var STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
var ENDS = { Home: 0, End: -1 };
var parked = /* @__PURE__ */ new WeakSet();
function moveWithArrows(event) {
  const group = event.target.closest(".cl-felt, .cl-choices, .cl-tabs, .cl-keys");
  if (!group || event.altKey || !(event.key in STEPS || event.key in ENDS)) return;
  const buttons = [...group.querySelectorAll("button")];
  const place = ENDS[event.key] ?? (buttons.indexOf(event.target) + STEPS[event.key]) % buttons.length;
  buttons.at(place)?.focus();
  event.preventDefault();
}
function questionOf(root) {
  return root.querySelector(".cl-title")?.dataset.key;
}
function firstOf(root, ...selectors) {
  return selectors.map((selector) => root.querySelector(selector)).find(Boolean);
}
function holdFocus(root) {
  const held = document.activeElement;
  const waiting = parked.delete(root) && held.matches(".cl-title");
  if (!root.contains(held)) return () => {
  };
  const [asked2, offered] = [questionOf(root), root.querySelector("[data-focus]")];
  function target() {
    if (questionOf(root) !== asked2)
      return firstOf(root, ".cl-panel:not(.cl-arena *) [data-leads]:not([readonly])", ".cl-title");
    const wanted = root.querySelector("[data-focus]");
    if (wanted && wanted !== offered) return wanted;
    if (root.contains(held) && !waiting) return held;
    const box = root.querySelector(`input[name="${held.getAttribute("name")}"]:not([readonly])`);
    if (box) return box;
    const next = firstOf(root, "[data-leads]:not([readonly])", ".cl-felt button");
    if (next || !root.querySelector(".cl-seat")) return next;
    parked.add(root);
    return root.querySelector(".cl-title");
  }
  return () => {
    const found = target() ?? firstOf(root, ".cl-buttons button", ".cl-panel button", "button", ".cl-end");
    found.focus({ preventScroll: true });
  };
}

// cards_lesson/ui/static/input.js
var PAUSE_IN_TYPING_MS = 1500;
function tapped(widget, event) {
  const button = event.target.closest("button");
  if (!button || button.getAttribute("aria-disabled") || typeFrom(button)) return;
  widget.everTapped = true;
  unlock();
  button.focus({ preventScroll: true });
  const { do: action, value = "", pile } = button.dataset;
  if ("local" in button.dataset) {
    widget.actions[action](value);
    widget.draw();
  } else if (action && (event.detail < 2 || "repeats" in button.dataset)) {
    if (widget.find("Arena") && !widget.events.busy()) widget.moving.setOff(button);
    widget.events.add({ do: action, value, pile }, button);
  }
}
function typed(widget, { target }) {
  if (!target.dataset.draft) return;
  keepDraft(target);
  clearTimeout(widget.pause);
  widget.pause = setTimeout(() => widget.send({ name: target.dataset.enter }), PAUSE_IN_TYPING_MS);
}
function pressed(widget, event) {
  if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
  if (event.key === "Escape") widget.root.querySelector('[aria-expanded="true"]')?.click();
  const { enter, value = "" } = event.target.dataset;
  widget.everTapped ||= event.key === "Enter";
  if (event.key === "Enter" && event.repeat) event.preventDefault();
  else if (event.key !== "Enter") moveWithArrows(event);
  else if (enter && event.target.matches("input") && !event.isComposing)
    widget.events.add({ do: enter, value }, event.target);
}
function closeMenu(widget, { target }) {
  if (!widget.state.menu || !target.isConnected || target.closest('.cl-menu, [data-do="menu"]')) return;
  widget.state.menu = void 0;
  widget.draw();
}
function takeInput(widget, until) {
  widget.root.addEventListener("click", (event) => tapped(widget, event));
  widget.root.addEventListener("input", (event) => typed(widget, event));
  widget.root.addEventListener("keydown", (event) => pressed(widget, event));
  document.addEventListener("click", (event) => closeMenu(widget, event), until);
}

// cards_lesson/ui/static/clipboard.js
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    let copied = false;
    const held = document.activeElement;
    const box = document.body.appendChild(document.createElement("textarea"));
    box.value = text;
    box.oncopy = () => {
      copied = true;
    };
    box.select();
    if (navigator.userActivation?.isActive) document.execCommand("copy");
    box.remove();
    if (held instanceof HTMLElement) held.focus();
    return copied;
  }
}

// cards_lesson/ui/static/scrolling.js
var REMARK = ".cl-dock:has(.cl-feedback:not(:empty)), .cl-panel > .cl-feedback:not(:empty) ~ .cl-buttons";
var boxOf = (element) => element.getBoundingClientRect();
function bringIntoSight(element, block) {
  element?.scrollIntoView({ block, behavior: isCalm() ? "instant" : "smooth" });
}
function showQuestion(root) {
  root.querySelector(".cl-panel")?.scrollTo(0, 0);
  bringIntoSight(root.querySelector(".cl-panel"), "nearest");
}
function showRemark(root) {
  const last = () => root.querySelector(".cl-panel > .cl-feedback:not(:empty)");
  const wanted = root.querySelector(REMARK) ?? last();
  const refusal = root.querySelector('.cl-panel > .cl-feedback[data-tone="wrong"]:not(:empty)');
  const isHidden = refusal && boxOf(refusal).top < Math.max(0, boxOf(wanted).bottom - innerHeight);
  bringIntoSight(isHidden ? refusal : wanted, "nearest");
}
function readOn(root) {
  if (!root.dispatchEvent(new Event("cl-read-on", { bubbles: true, cancelable: true }))) return;
  root.lastChild.focus({ preventScroll: true });
  bringIntoSight(root.lastChild, "start");
}

// cards_lesson/ui/static/tree.js
function findBlock(block, test) {
  if (!block || test(block)) return block;
  for (const inner of block.blocks ?? block.result ?? block.rows?.flat() ?? []) {
    const found = findBlock(inner, test);
    if (found) return found;
  }
}
function blocksOnShow(block, type, scene) {
  if (block?.type === type) return [block];
  const inner = block?.type === "Scenes" ? [block.blocks[scene]] : block?.blocks ?? [];
  return inner.flatMap((each) => blocksOnShow(each, type, scene));
}

// cards_lesson/ui/static/local.js
var sorting = remembered("order");
function printSummary() {
  const page = document.documentElement.classList;
  page.add("cl-printing");
  addEventListener("afterprint", () => page.remove("cl-printing"), { once: true });
  print();
}
function localActions(root, state, view, draw) {
  const find = (type, key, lang) => findBlock(view(lang).root, (block) => block.type === type && (!key || block.key === key));
  return {
    "read-on": () => readOn(root),
    "print-summary": printSummary,
    "print-page": () => print(),
    sort(order) {
      sorting.set(order);
    },
    select(value) {
      const place = Number(value);
      state.pickedAt = view().rev;
      const kept = findBlock(view().root, (block) => block.single) ? [] : state.picked;
      state.picked = state.picked.includes(place) ? kept.filter((other) => other !== place) : [...kept, place];
    },
    menu(name) {
      state.menu = state.menu === name ? void 0 : name;
    },
    more(name) {
      state.opened = state.opened === name ? void 0 : name;
    },
    fill() {
      state.closed = !state.closed;
    },
    language: setLanguage,
    english: () => askForEnglish(!isEnglishAsked()),
    mute: toggleMute,
    reading() {
      state.reading = !state.reading;
    },
    "online-voice": allowOnlineVoice,
    download: (key) => saveFile(find("Download", key, "en")),
    outside: (key) => open(find("Outside", key).address, "_blank", "noreferrer"),
    async copy(key) {
      state.copied = await copyText(plain(find("Copy", key).content)) && key;
      draw();
    }
  };
}

// cards_lesson/ui/static/meanings.js
function offerMeanings() {
  if (document.getElementById("cl-meaning")) return;
  const bubble = document.body.appendChild(document.createElement("div"));
  bubble.id = "cl-meaning";
  bubble.lang = "en";
  bubble.setAttribute("aria-live", "polite");
  let word = null;
  function hide() {
    word = null;
    bubble.replaceChildren();
  }
  function follow() {
    const box = word?.getClientRects()[0];
    if (!box) return hide();
    const { left, width, top, bottom } = box;
    const widest = document.documentElement.clientWidth - bubble.offsetWidth - 8;
    bubble.style.left = `${Math.max(8, Math.min(widest, left + (width - bubble.offsetWidth) / 2))}px`;
    bubble.style.top = `${top > bubble.offsetHeight + 12 ? top - bubble.offsetHeight - 6 : bottom + 6}px`;
  }
  function showNext(widget) {
    const words = [...widget.querySelectorAll(".cl-word")];
    word = words[words.indexOf(word) + 1];
    if (word) bubble.textContent = `${word.textContent}: ${word.title}`;
    word?.scrollIntoView({ block: "nearest" });
    follow();
  }
  function pressed2({ key, target }) {
    const widget = target.closest?.(".cl-widget");
    if (key === "Escape") hide();
    else if (key === "?" && widget && !target.matches("input, textarea")) showNext(widget);
  }
  document.addEventListener("click", (event) => {
    word = event.target instanceof Element ? event.target.closest(".cl-word") : null;
    if (word) bubble.textContent = word.title;
    follow();
  });
  document.addEventListener("keydown", pressed2, true);
  document.addEventListener("scroll", () => word && follow(), true);
}

// cards_lesson/ui/static/motion.js
var FLIGHT = { duration: 320, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
var DEAL_EVERY_MS = 55;
var ANSWER_WITHIN_MS2 = 3e3;
var CARDS = ".cl-arena > .cl-felt .cl-card:not(.cl-empty)";
function boxOf2(element) {
  const face = element?.matches(".cl-card") && element.querySelector(".cl-face");
  const box = (face || element)?.getBoundingClientRect();
  if (!face) return box;
  const [width, height] = [face.offsetWidth, face.offsetHeight];
  return new DOMRect(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height);
}
var middle = (box) => [box.left + box.width / 2, box.top + box.height / 2];
function between(home, there, width = there.width) {
  const [[x3, y3], [toX, toY]] = [middle(home), middle(there)];
  return `translate(${toX - x3}px, ${toY - y3}px) scale(${width / home.width})`;
}
function copyOf(card, { left, top, width, height }) {
  const copy = document.createElement("div");
  copy.className = "cl-flying";
  copy.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  copy.append(card.querySelector(".cl-face").cloneNode(true));
  return document.body.appendChild(copy);
}
function arrive(card, home, from, delay = 0) {
  const copy = copyOf(card, home);
  const start = { transform: between(home, from, Math.min(from.width, 1.5 * home.width)), offset: 0 };
  copy.animate([start], { ...FLIGHT, delay, fill: "backwards" }).onfinish = () => copy.remove();
  card.animate({ opacity: [0, 0] }, FLIGHT.duration + delay);
}
function leave(card, home, to) {
  const copy = copyOf(card, home);
  const end = { transform: between(home, to, home.width / 2), opacity: 0.2 };
  copy.animate([end], { ...FLIGHT, duration: 1.5 * FLIGHT.duration }).onfinish = () => copy.remove();
}
function motion(root, last) {
  const lifted = /* @__PURE__ */ new Map();
  let patience;
  const pile = (id) => root.querySelector(`.cl-arena .cl-pile[data-pile="${id}"]`);
  const stockTop = () => root.querySelector('.cl-arena [data-role="stock"] .cl-card');
  const seat = (number) => root.querySelector(`[data-seat="${number}"] .cl-held`);
  const isStock = (card) => Boolean(card.closest('[data-role="stock"]'));
  function lift(card, home = boxOf2(card)) {
    if (!lifted.has(card)) {
      const hidden = isStock(card) ? void 0 : card.animate({ opacity: 0 }, { fill: "forwards" });
      lifted.set(card, { home, hidden, copy: copyOf(card, home) });
    }
    return lifted.get(card);
  }
  function putDown() {
    clearTimeout(patience);
    const places = new Map([...lifted].map(([card, { copy }]) => [card, boxOf2(copy)]));
    for (const { copy, hidden } of lifted.values()) {
      copy.remove();
      hidden?.cancel();
    }
    lifted.clear();
    return places;
  }
  function comeBack() {
    const flights = [...putDown()].map(([card, from]) => ({ card, from, home: boxOf2(card) }));
    if (!isCalm()) for (const { card, home, from } of flights) arrive(card, home, from);
  }
  function setOff(control) {
    const { role, toward, source } = control.dataset;
    const picked = [...root.querySelectorAll('.cl-arena [data-pile="hand"] .cl-card[aria-pressed="true"]')];
    const from = role === "stock" || role === "discards" && !picked.length ? control : pile(source);
    const onto = control.matches(".cl-pile") ? control : toward && (pile(toward) ?? root.querySelector(".cl-piles"));
    const target = from ? pile("hand") : onto;
    if (isCalm() || !target) return;
    const cards = (from ? [from.querySelector(".cl-card")] : picked).filter((card) => card.firstChild);
    const [there, homes] = [boxOf2(target), cards.map(boxOf2)];
    for (const [place, card] of cards.entries()) {
      const { home, copy } = lift(card, homes[place]);
      copy.animate({ transform: between(home, there, home.width) }, { ...FLIGHT, fill: "forwards" });
    }
    patience = setTimeout(comeBack, ANSWER_WITHIN_MS2);
  }
  function follow() {
    const was = new Map(isCalm() ? [] : [...root.querySelectorAll(CARDS)].map((card) => [card, boxOf2(card)]));
    const carried = putDown();
    const held = new Map([...root.querySelectorAll("[data-seat]")].map((each) => [each, each.dataset.held]));
    return (arena) => {
      const before = last;
      last = arena;
      if (!arena?.deal || isCalm() || !root.offsetHeight) return;
      const now = new Map([...root.querySelectorAll(CARDS)].map((card) => [card, boxOf2(card)]));
      const stock = carried.get(stockTop()) ?? now.get(stockTop());
      if (arena.deal !== before?.deal) {
        const hand = [...now].filter(([card]) => stock && pile("hand")?.contains(card)).slice(0, 10);
        for (const [place, [card, home]] of hand.entries()) arrive(card, home, stock, place * DEAL_EVERY_MS);
        return;
      }
      const moved = arena.turn !== before.turn;
      const mover = boxOf2(seat(arena.mover ?? 0) ?? pile("hand"));
      const drawers = [...held].filter(([each, count]) => Number(each.dataset.held) > Number(count) && !arena.gathers).map(([each]) => boxOf2(seat(each.dataset.seat)));
      const gone = [...was.keys()].filter((card) => !now.has(card));
      gone.sort((one, other) => Number(carried.has(other)) - Number(carried.has(one)));
      for (const [card, home] of now) {
        const twin = gone.findIndex((old2) => old2.dataset.card === card.dataset.card);
        const old = was.has(card) ? card : twin >= 0 && gone.splice(twin, 1)[0];
        const from = old && (carried.get(old) ?? was.get(old));
        if (isStock(card) || from && Math.hypot(from.left - home.left, from.top - home.top) < 2) continue;
        if (old === card && !carried.has(card))
          card.animate([{ transform: between(home, from, home.width), offset: 0 }], FLIGHT);
        else if (from && (moved || carried.has(old))) arrive(card, home, from);
        else if (moved && mover && arena.played?.includes(card.dataset.card)) arrive(card, home, mover);
        else if (moved && stock && card.dataset.card && pile("hand")?.contains(card))
          arrive(card, home, stock);
      }
      if (!moved) return;
      effect("card");
      for (const card of arena.gathers && mover ? gone : [])
        if (card.dataset.card) leave(card, was.get(card), mover);
      if (stockTop()?.firstChild) for (const to of drawers) leave(stockTop(), stock, to);
    };
  }
  return { lift, setOff, comeBack, follow, stop: putDown };
}

// cards_lesson/ui/static/outbox.js
function outbox(root, post, isReady) {
  let flying;
  const waiting = [];
  function stillApplies({ control, question, event }) {
    if (!control) return true;
    const { do: action, value = "" } = control.dataset;
    const same = !action || action === event.do && value === event.value;
    const there = root.contains(control) && !control.getAttribute("aria-disabled") && same;
    return there && (question === questionOf(root) || "repeats" in control.dataset);
  }
  function next() {
    while (!flying && isReady() && waiting.length) {
      const entry = waiting.shift();
      entry.control?.removeAttribute("data-waiting");
      if (!stillApplies(entry)) continue;
      flying = entry;
      post(entry.event, entry.control);
    }
  }
  return {
    busy: () => Boolean(flying),
    // A second tap on a control whose first is still on its way would be a double move, unless it repeats.
    add(event, control) {
      const again = control && [flying, ...waiting].some((entry) => entry?.control === control);
      if (again && !("repeats" in control.dataset)) return;
      if (!isReady()) control?.setAttribute("data-waiting", "");
      waiting.push({ event, control, question: questionOf(root) });
      next();
    },
    answered(changed) {
      if (changed) flying = void 0;
      next();
    }
  };
}

// cards_lesson/ui/static/projector.js
function nameOf2({ key, code, shiftKey }) {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  return `${shiftKey ? "Shift+" : ""}${digit ?? (key.length === 1 ? key.toUpperCase() : key)}`;
}
var otherProjector = (root) => [...document.querySelectorAll(".cl-widget:has(> .cl-projector)")].find(
  (other) => other !== root && other.clientHeight
);
function isOnShow(root) {
  if (document.fullscreenElement) return document.fullscreenElement === root;
  const { top, bottom, height } = root.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0) > Math.min(height, innerHeight) / 3;
}
async function fillScreen(root) {
  try {
    await root.requestFullscreen();
  } catch {
    root.scrollIntoView();
  }
}
function focusOn(root) {
  const wanted = root.querySelector('[aria-keyshortcuts~="PageDown"]') ?? root.querySelector(".cl-title");
  wanted?.focus({ preventScroll: true });
}
function projector(root, count) {
  let scene = 0;
  const turnTo = (wanted) => {
    scene = Math.max(0, Math.min(wanted, count() - 1));
  };
  const actions = {
    scene: (value) => turnTo(Number(value)),
    "scene-next": () => turnTo(scene + 1),
    "scene-back": () => turnTo(scene - 1),
    "full-screen": () => fillScreen(root).then(() => focusOn(root)),
    "leave-screen": async () => {
      while (document.fullscreenElement) await document.exitFullscreen();
    },
    "other-projector": () => swapTo(otherProjector(root))
  };
  async function swapTo(other) {
    if (!other) return;
    if (!document.fullscreenElement) other.scrollIntoView();
    else if (other.matches(":fullscreen")) await document.exitFullscreen();
    else await fillScreen(other);
    focusOn(other);
  }
  function onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const button = [...root.querySelectorAll(`[aria-keyshortcuts~="${CSS.escape(nameOf2(event))}"]`)].at(-1);
    if (!button || !isOnShow(root)) return;
    const { target } = event;
    const elsewhere = !root.contains(target) && target.closest?.(".cl-projector .cl-panel");
    const typing = target.isContentEditable || target.closest?.("input, textarea, select, [role=menu]");
    if (elsewhere || typing && !(root.contains(target) && event.key.startsWith("Page"))) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    button.click();
    focusOn(root);
  }
  addEventListener("keydown", onKey, true);
  return {
    scene: () => scene,
    actions,
    stop: () => removeEventListener("keydown", onKey, true)
  };
}

// cards_lesson/ui/static/prose.js
var CELLS = "#cl-cells > div:not([data-cell], [data-fixed], .jp-Cell), .jp-RenderedMarkdown";
var ENGLISH = /\b(the|is|are|to|of|and|you|it|in|can|next|back|have|never|one|with|what|who|this|that|your|not)\b/i;
var HEADING = "h1, h2, h3";
function offerWords(passage) {
  for (const word of passage.querySelectorAll(".cl-word")) word.replaceWith(word.textContent);
  passage.normalize();
  const walker = document.createTreeWalker(passage, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((each) => !each.parentElement.closest("a, code"))) {
    const word = ({ text: text2, meaning }) => Object.assign(document.createElement("span"), {
      className: wordClass(text2),
      title: meaning,
      textContent: text2
    });
    text.replaceWith(...glossed(text.data).map((piece) => piece.meaning ? word(piece) : piece.text));
  }
}
function giveHeading(english, heading) {
  const first = english.firstElementChild;
  const bold = first?.matches("p") && first.childNodes.length === 1 && first.querySelector("strong");
  const own = document.createElement(heading.tagName);
  own.textContent = (bold || heading).textContent.replace("¶", "");
  if (bold) first.replaceWith(own);
  else english.prepend(Object.assign(own, { lang: "es", translate: false }));
}
function pair(passage, quotation) {
  const part = (className, lang) => Object.assign(document.createElement("div"), { className, lang });
  const [spanish, english] = [part("cl-passage", "es"), part("cl-passage", "en")];
  spanish.translate = false;
  const heading = passage.find((each) => each.matches(HEADING));
  spanish.append(...passage);
  english.append(...quotation.childNodes);
  if (heading) giveHeading(english, heading);
  for (const anchor of spanish.querySelectorAll(".jp-InternalAnchorLink, .anchor-link")) anchor.remove();
  const link = spanish.children.length === 1 && spanish.querySelector("p > a:only-child");
  const onward = link && link.textContent.trim() === spanish.textContent.trim();
  const both = Object.assign(document.createElement("div"), {
    className: onward ? "cl-pair cl-onward" : "cl-pair"
  });
  offerWords(spanish);
  for (const borrowed of english.querySelectorAll("em, strong")) {
    if (spanishIn(borrowed.textContent) > 1 / 2)
      offerWords(Object.assign(borrowed, { lang: "es", translate: false }));
  }
  both.append(spanish, english);
  quotation.replaceWith(both);
}
function translates(quotation, passage) {
  const [quoted, share] = [spanishIn(quotation), spanishIn(passage)];
  if (quoted >= 1 / 2 && !ENGLISH.test(quotation)) return false;
  return share > 1 / 2 || share >= 1 / 4 && share > quoted;
}
function pairAll() {
  for (const quotation of document.querySelectorAll(`:is(${CELLS}) > blockquote:not([data-seen])`)) {
    quotation.setAttribute("data-seen", "");
    const passage = [];
    let before = quotation.previousElementSibling;
    for (; before && !before.matches("blockquote, div"); before = before.previousElementSibling)
      passage.unshift(before);
    if (translates(quotation.textContent, passage.map((each) => each.textContent).join(" ")))
      pair(passage, quotation);
  }
}
function takeNewWords() {
  for (const quotation of document.querySelectorAll("blockquote[data-seen]"))
    quotation.removeAttribute("data-seen");
  pairAll();
  for (const passage of document.querySelectorAll('.cl-passage[lang="es"]')) offerWords(passage);
}
function pairProse() {
  if ("clProse" in document.body.dataset) return;
  document.body.dataset.clProse = "";
  const outsideWidgets = ({ target }) => !target.closest?.(".cl-widget, #cl-meaning");
  const observer = new MutationObserver((changes4) => changes4.some(outsideWidgets) && pairAll());
  observer.observe(document.body, { childList: true, subtree: true });
  onGlossary(takeNewWords);
  pairAll();
}

// cards_lesson/ui/static/signals.js
var FAST_MS = 400;
var bookmark = rememberedInTab("bookmark");
function signals(root, find, send, isBusy) {
  const stop = new AbortController();
  let timer;
  const [drawnFor, kept] = [find("bookmark")?.value, bookmark.get()];
  let resuming = Boolean(drawnFor && kept && drawnFor !== kept);
  function tellAddress(opened) {
    if (!find("address")) return;
    send(find("address").do, { address: location.href, opened, bookmark: bookmark.get() ?? "" });
    if (location.hash) history.replaceState({ ...history.state, told: true }, "");
  }
  function keepBookmark() {
    const value = find("bookmark")?.value;
    if (value && !resuming) bookmark.set(value);
  }
  function wind() {
    clearTimeout(timer);
    const signal = find("timer");
    const ring = () => {
      if (signal.delay > FAST_MS && isSounding()) timer = setTimeout(ring, FAST_MS / 2);
      else if (!isBusy()) send(signal.do);
    };
    timer = signal && setTimeout(ring, signal.delay);
  }
  const sight = new IntersectionObserver((entries) => {
    if (entries.some((entry) => entry.isIntersecting) && find("sight")) send(find("sight").do);
  });
  sight.observe(root);
  addEventListener("hashchange", () => tellAddress("link"), { signal: stop.signal });
  root.addEventListener("cl-retake", (event) => {
    if (!find("retake")) return;
    event.preventDefault();
    send(find("retake").do);
  });
  if (resuming) send(find("bookmark").do, { bookmark: kept });
  keepBookmark();
  tellAddress(history.state?.told ? "reload" : "link");
  if (find("drafts") && hasDrafts()) send(find("drafts").do, "drafts");
  wind();
  return {
    answered(changed) {
      resuming &&= !changed;
      keepBookmark();
      if (changed || !timer) wind();
    },
    stop() {
      clearTimeout(timer);
      sight.disconnect();
      stop.abort();
    }
  };
}

// cards_lesson/ui/static/steady.js
var STEADY = "[data-steady], .cl-button[data-repeats], .cl-tabs > button";
var FIXED_HEIGHT = ".cl-arena, [data-full], :fullscreen";
var topOf = (element) => element.getBoundingClientRect().top;
function scrollerOf(element) {
  for (let part = element.parentElement; part && part !== document.body; part = part.parentElement) {
    const scrolls = ["auto", "scroll"].includes(getComputedStyle(part).overflowY);
    if (scrolls && part.scrollHeight > part.clientHeight) return part;
  }
  return document.scrollingElement;
}
function holdStill(root, control) {
  const held = control.closest(STEADY);
  const top = held && topOf(held);
  return () => {
    root.style.minHeight = "";
    if (!held?.isConnected) return false;
    const moved = () => Math.round(topOf(held) - top);
    const follow = () => moved() && scrollerOf(held).scrollBy({ top: moved(), behavior: "instant" });
    follow();
    if (moved() > 0 && !held.closest(FIXED_HEIGHT)) {
      root.style.minHeight = `${Math.max(root.offsetHeight, innerHeight - topOf(root)) + moved()}px`;
      follow();
    }
    return true;
  };
}

// cards_lesson/ui/static/teller.jsx
var TELLER = "lobo";
var voices = /* @__PURE__ */ new WeakMap();
function clipNames(text) {
  return text.split(/(?<=[.:?!]) +/).flatMap((sentence) => {
    const words = fold(sentence).match(/[a-z0-9]+/g);
    return words ? [`${TELLER}/${words.join("-")}${sentence.endsWith("?") ? "-q" : ""}`] : [];
  });
}
function addTeller(cell, clip, words) {
  const pair2 = cell.querySelector(".cl-pair:not(.cl-onward)");
  if (!pair2) return;
  let teller = pair2.querySelector(".cl-teller");
  if (!teller) {
    teller = Object.assign(document.createElement("div"), { className: "cl-teller" });
    pair2.append(teller);
    cell.dataset.teller = "";
    const said = [...pair2.querySelectorAll('.cl-passage[lang="es"] :is(p, li)')];
    const text = said.map((part) => part.textContent.replace(/\s+/g, " ").trim()).join(" ");
    voices.set(cell, () => {
      unlock();
      play(clipNames(text).map(clip), text);
    });
  }
  J(
    /* @__PURE__ */ a2($, { children: [
      /* @__PURE__ */ a2(Portrait, { name: TELLER }),
      /* @__PURE__ */ a2(IconButton, { icon: "sound", label: words.listen, onClick: voices.get(cell) })
    ] }),
    teller
  );
}
function tell(cell) {
  if (!isMuted()) voices.get(cell)?.();
}

// cards_lesson/ui/static/steps.jsx
var whole = remembered("whole");
var isProse = (cell) => cell.matches(".jp-MarkdownCell, div:not([data-cell], [data-fixed], .jp-Cell)");
var isActivity = (cell) => cell.matches("[data-cell]") || cell.querySelector(".cl-widget > :is(.cl-panel, .cl-arena)");
var hasText = (cell) => !cell.querySelector(".cl-lab-only, h1") && cell.querySelector("p, li");
function stepsOf(cells, told) {
  const body = [...cells];
  const closing = body.at(-1)?.querySelector(".cl-onward") ? body.splice(-1) : [];
  closing[0]?.toggleAttribute("data-onward", true);
  if (body.at(-1)?.querySelector('[data-do="copy"]')) body.at(-1).dataset.closing = "";
  if (body.at(-1)?.matches("[data-closing]")) closing.unshift(body.pop());
  const steps = [];
  for (const cell of body) {
    const open2 = steps.at(-1);
    const apart = isActivity(cell) || cell.querySelector("h2") || told && isProse(cell);
    if (open2 && isProse(open2.at(-1)) && !(apart && open2.some(hasText))) open2.push(cell);
    else steps.push([cell]);
  }
  return [...steps, closing];
}
function headingOf(step, lang) {
  const found = [`.cl-passage[lang="${lang}"] :is(h1, h2)`, "h1, h2:not(.cl-title)"].flatMap((selector) => step.map((cell) => cell.querySelector(selector))).find(Boolean);
  return found?.textContent;
}
var Steps = class {
  // `host` is the widget that holds the Stepper block.
  constructor(host, page) {
    this.host = host;
    this.page = page;
    this.footer = Object.assign(document.createElement("div"), { className: "cl-step-footer" });
    this.whole = new URLSearchParams(location.search).has("whole") || whole.get() === "yes";
    this.steps = [];
    this.at = 0;
    this.chosen = void 0;
    this.whose = void 0;
    this.reported = void 0;
    this.stopping = new AbortController();
    this.actions = {
      step: (place) => this.go(Number(place)),
      retake: () => this.retake(),
      whole: () => {
        this.whole = !this.whole;
        host.state.menu = void 0;
        whole.set(this.whole ? "yes" : "no");
      }
    };
    this.listen({ signal: this.stopping.signal });
    this.followHash();
  }
  get block() {
    return this.host.find("Stepper");
  }
  get cells() {
    return [...this.page.children].filter((cell) => cell !== this.footer && !cell.contains(this.host.root));
  }
  get atTheEnd() {
    return this.at === this.steps.length - 1;
  }
  listen(until) {
    const { host, page } = this;
    this.footer.addEventListener("click", (event) => {
      if (event.target instanceof HTMLButtonElement && event.detail < 2) this.go(this.at + 1);
    });
    const readOn2 = (event) => {
      if (this.whole) return;
      event.preventDefault();
      this.go(this.at + 1);
    };
    const toHash = () => {
      this.followHash();
      host.draw();
    };
    page.addEventListener("cl-read-on", readOn2, until);
    const toResult = () => !this.whole && this.at === this.steps.length - 2 && this.go(this.at + 1);
    page.addEventListener("cl-finished", toResult, until);
    page.addEventListener("cl-drawn", (event) => event.target !== host.root && host.draw(), until);
    visualViewport.addEventListener("resize", () => this.fit(), until);
    for (const type of ["focusin", "focusout"])
      page.addEventListener(type, (event) => this.noteTyping(event), until);
    addEventListener("hashchange", toHash, until);
    document.fonts.ready.then(() => this.fit());
  }
  // A tap on a button beside the box must not move that button, so only the focus leaving the activity ends it.
  noteTyping({ type, target, relatedTarget }) {
    if (type === "focusin" && target.matches(".cl-panel input")) this.page.dataset.typing = "";
    else if (type === "focusout" && !relatedTarget?.closest(".cl-panel")) delete this.page.dataset.typing;
    else return;
    fitCards(this.page);
  }
  followHash() {
    const target = location.hash && document.getElementById(decodeURIComponent(location.hash.slice(1)));
    const place = this.cells.findIndex((cell) => target && cell.contains(target));
    if (place >= 0) this.chosen = place;
  }
  // Where a phone's keyboard covers the page instead of shortening it, the step keeps above it.
  fit() {
    const { height, scale } = visualViewport;
    const covered = scale > 1 ? 0 : Math.max(0, Math.round(innerHeight - height));
    document.body.style.setProperty("--cl-keyboard", `${covered}px`);
    if (this.whole) return;
    if (covered) scrollTo(0, 0);
    fitCards(this.page);
    if (document.activeElement.matches("input")) document.activeElement.scrollIntoView({ block: "nearest" });
  }
  go(place) {
    if (!(place in this.steps)) return;
    hush();
    askForEnglish(false);
    delete this.page.dataset.typing;
    const isLast = place === this.steps.length - 1;
    this.chosen = isLast ? this.cells.length : this.cells.indexOf(this.steps[place][0]);
    this.host.state.menu = void 0;
    this.host.draw();
    this.page.scrollTo(0, 0);
    const step = this.steps[this.at];
    const first = isLast ? this.host.root.lastChild : step.find(hasText) ?? step.at(-1);
    first.tabIndex = -1;
    first.focus({ preventScroll: true });
    for (const cell of step) tell(cell);
  }
  // Goes to the step whose activity takes up the offer of another attempt, or else to the one before.
  retake() {
    const takes = (widget) => !widget.dispatchEvent(new Event("cl-retake", { cancelable: true }));
    const widgetsOf = (step) => step.flatMap((cell) => [...cell.querySelectorAll(".cl-widget")]);
    const place = this.steps.findIndex((step) => widgetsOf(step).some(takes));
    this.go(place < 0 ? this.at - 1 : place);
  }
  // Python keeps the place, and works out the result.
  report() {
    const news = { cell: String(this.chosen ?? this.block.cell), end: this.atTheEnd ? "yes" : "" };
    const said = JSON.stringify([this.whose, news]);
    if (said !== this.reported && (this.atTheEnd || this.chosen !== void 0))
      this.host.send(this.block.do, news);
    this.reported = said;
  }
  // Shows the step, and gives what the bar says of it.
  arrange(words, lang) {
    const { block, cells, page } = this;
    this.steps = stepsOf(cells, block.told);
    if (this.whose && this.whose !== block.key && !this.atTheEnd) this.chosen = void 0;
    this.whose = this.host.isReady() ? block.key : void 0;
    const found = this.steps.findIndex((step2) => step2.includes(cells[this.chosen ?? block.cell]));
    this.at = found < 0 ? this.steps.length - 1 : found;
    const step = this.steps[this.at];
    for (const cell of cells) {
      cell.toggleAttribute("data-away", !this.whole && !step.includes(cell));
      if (block.told && isProse(cell) && hasText(cell)) addTeller(cell, this.host.model.clip, words);
    }
    page.toggleAttribute("data-told", Boolean(block.told));
    page.toggleAttribute("data-only-words", step.every(isProse));
    page.toggleAttribute("data-begun", !this.whole && this.at > 0);
    page.toggleAttribute("data-ended", !this.whole && this.atTheEnd);
    this.layOut();
    this.drawFooter(words, lang);
    if (!this.whole) queueMicrotask(() => this.report());
    const within = step.map((cell) => cell.querySelector("[data-progress]")?.dataset.progress).find(Boolean);
    return {
      at: this.at,
      count: this.steps.length,
      whole: this.whole,
      isQuiz: step.some((cell) => cell.querySelector("[data-quiz]")),
      done: (this.at + Number(within ?? 0)) / Math.max(1, this.steps.length - 1),
      sections: this.host.state.menu === "steps" ? this.sections(words, lang) : []
    };
  }
  layOut() {
    const changed = this.page.hasAttribute("data-stepping") === this.whole;
    this.page.toggleAttribute("data-stepping", !this.whole);
    document.body.toggleAttribute("data-in-steps", !this.whole);
    if (changed) this.page.dispatchEvent(new Event("cl-stepping", { bubbles: true }));
  }
  sections(words, lang) {
    const named = this.steps.map((step, place) => ({ place, name: headingOf(step, lang) }));
    named.at(-1).name = words.result;
    return named.filter(({ name }) => name);
  }
  drawFooter(words, lang) {
    const { footer } = this;
    const hasLink = this.steps.at(-1).at(-1)?.querySelector(".cl-onward");
    const home = !hasLink && /* @__PURE__ */ a2("a", { href: this.host.address(this.block.home), children: words.home });
    footer.lang = lang;
    J(this.atTheEnd ? home : /* @__PURE__ */ a2("button", { type: "button", children: words.onward }), footer);
    if (this.whole) footer.remove();
    else if (!footer.isConnected) this.page.append(footer);
  }
  stop() {
    this.stopping.abort();
    this.footer.remove();
    for (const name of ["stepping", "told", "typing", "onlyWords", "begun", "ended"])
      delete this.page.dataset[name];
    document.body.removeAttribute("data-in-steps");
  }
};
var OneScreen = class extends Steps {
  arrange() {
    this.layOut();
    return void 0;
  }
};

// cards_lesson/ui/static/widget.jsx
var CELL_HOLDS = {
  bar: ".cl-top",
  prompt: ".cl-prompt",
  panel: ".cl-widget > .cl-panel",
  docked: ".cl-dock"
};
var View = ({ root, page, offersEnglish }) => /* @__PURE__ */ a2(Page.Provider, { value: page, children: [
  /* @__PURE__ */ a2(Blocks, { of: [root] }),
  offersEnglish && /* @__PURE__ */ a2(EnglishButton, {}),
  /* @__PURE__ */ a2("div", { class: "cl-end", tabIndex: -1 })
] });
var Widget = class {
  // What only the browser knows. `tries` counts taps, since the very same remark may come twice running and
  // must be announced each time. `menu` and `opened` name what a tap has unfolded.
  state = { picked: [], tries: 0, closed: false, reading: false };
  everTapped = false;
  // The control whose event Python is answering, unless the page sent it unasked.
  tapped;
  pause;
  steps;
  wasFull = false;
  offered = /* @__PURE__ */ new Set();
  stopping = new AbortController();
  constructor(model, el) {
    this.model = model;
    this.root = el.appendChild(Object.assign(document.createElement("div"), { className: "cl-widget" }));
    this.address = model.address ?? ((notebook) => `${notebook}.ipynb`);
    this.read();
    this.equip();
    this.draw();
    this.stops = [onceOnPage(this.root, () => this.placed()), ...this.listen()];
  }
  equip() {
    const { root, state, model } = this;
    const draw = () => this.draw();
    this.events = outbox(
      root,
      (event, control) => this.post(event, control),
      () => this.isReady()
    );
    this.moving = motion(root, this.find("Arena"));
    this.projection = projector(root, () => this.find("Scenes")?.blocks.length ?? 0);
    const spoken = () => blocksOnShow(this.view.root, "Speech", this.projection.scene());
    this.speech = speaking(spoken, model.clip, state, draw);
    this.counting = countdown(draw);
    this.actions = {
      ...localActions(root, state, (lang) => lang ? this.views[lang] : this.view, draw),
      ...this.projection.actions,
      ...this.speech.actions,
      ...this.counting.actions
    };
  }
  // Gives the functions that stop listening.
  listen() {
    const { root, model } = this;
    const [draw, answered] = [() => this.draw(), () => this.answered()];
    const until = { signal: this.stopping.signal };
    takeInput(this, until);
    takeFiles(
      root,
      (piece) => model.send(piece),
      (name) => this.send({ name })
    );
    allowDragging(root, this.moving, (place) => {
      this.state.picked = [place];
      draw();
    });
    const signal = (when) => this.shown((block) => block.when === when);
    this.unasked = signals(root, signal, (action, typed2) => this.send(action, typed2), this.events.busy);
    model.on("change:views", answered);
    document.addEventListener("cl-stepping", () => this.steps || draw(), until);
    const own = this.find("Glossary");
    return [
      () => model.off("change:views", answered),
      ...[onGlossary, onLanguage, onEnglish, onVoices, onSound].map((on) => on(draw)),
      ...own ? [lendWords(own.entries)] : []
    ];
  }
  placed() {
    const page = this.root.closest("#cl-cells");
    for (let part = this.root.parentElement; page && part !== page; part = part.parentElement)
      part.classList.add("cl-holder");
    if (this.find("Bar")) setNewWords(this.find("Bar").new_words ?? []);
    if (page && this.find("Stepper")) {
      this.steps = new Steps(this, page);
      Object.assign(this.actions, this.steps.actions);
    } else if (page && this.find("Bar")?.alone) this.steps = new OneScreen(this, page);
    this.draw();
    this.root.dispatchEvent(new Event("cl-drawn", { bubbles: true }));
  }
  shown(test) {
    return findBlock(this.view.root, test);
  }
  find(type) {
    return this.shown((block) => block.type === type);
  }
  isFinishedQuiz() {
    return this.shown((block) => block.when === "retake")?.value === "finished";
  }
  isReady() {
    return this.model.isReady?.() ?? true;
  }
  send({ name, value = "" }, typed2 = void 0) {
    this.events.add({ do: name, value, typed: typed2 });
  }
  post({ typed: typed2, ...event }, control) {
    clearTimeout(this.pause);
    this.tapped = control;
    const boxes = [...this.root.querySelectorAll("input[name], textarea")].map((box) => [
      box.name,
      box.value
    ]);
    const texts = typed2 === "drafts" ? takeDrafts() : typed2 ?? Object.fromEntries(boxes);
    const { picked } = this.state;
    this.model.send({ ...event, rev: this.view.rev, picked, typed: texts, lang: this.root.lang });
  }
  read() {
    this.views = JSON.parse(this.model.get("views"));
    const { en, es } = this.views;
    this.hasEnglish = !en.forTeacher && lendEnglish(es.root, en.root);
    this.onlyEnglish = Boolean(findBlock(en.root, (block) => block.type === "InEnglish"));
    this.view = this.views[this.lang];
  }
  get lang() {
    return this.onlyEnglish ? "en" : language(!this.views.en.forTeacher);
  }
  page() {
    const { root, state, view, lang } = this;
    const selectable = this.shown((block) => block.tap === "select");
    if (selectable?.key !== this.hand) state.picked = [];
    this.hand = selectable?.key;
    if (!this.find("Arena")) state.closed = false;
    const mayFill = document.body.classList.contains("cl-page") && !document.querySelector(".cl-prompt");
    const fills = this.shown((block) => block.type === "Arena" || block.fills);
    const stepping = Boolean(root.closest("[data-stepping]"));
    const isStep = mayFill && stepping && view.root.type === "Arena";
    return {
      ...state,
      lang,
      mayFill,
      home: isStep && document.querySelector(".cl-leave")?.getAttribute("href"),
      setting: setting(),
      english: isEnglishAsked(),
      repicked: state.pickedAt === view.rev,
      forTeacher: view.forTeacher,
      address: this.address,
      scene: this.projection.scene(),
      words: view.words,
      order: Number(sorting.get()),
      cards: state.picked.map((place) => selectable.faces[place]?.card?.text).sort(),
      full: Boolean(fills) && mayFill && !state.closed,
      clock: this.counting.now(this.find("Countdown")),
      steps: this.steps?.arrange(view.words, lang),
      stepping
    };
  }
  draw() {
    const { root, lang } = this;
    this.view = this.views[lang];
    const page = this.page();
    fillPage(root, page.full);
    const restoreFocus = holdFocus(root);
    if (root.lang !== lang) Object.assign(root, { lang, translate: lang !== "es" });
    root.dataset.rev = this.view.rev;
    const inNotebook = !document.body.classList.contains("cl-page");
    const offersEnglish = inNotebook && lang === "es" && this.hasEnglish && !this.find("Bar");
    J(/* @__PURE__ */ a2(View, { root: this.view.root, page, offersEnglish }), root);
    if (!page.full || !this.wasFull) this.markCell();
    this.wasFull = page.full;
    if (page.stepping && !page.full) fitCards(this.steps?.page ?? root);
    restoreFocus();
    this.speech.sayWhatIsNew(this.everTapped || document.fullscreenElement === root);
    this.showProgress();
  }
  // The stylesheet could find these with :has(), but would then restyle the whole page at each move.
  markCell() {
    const cell = this.root.closest("#cl-cells > *");
    for (const [name, selector] of Object.entries(CELL_HOLDS))
      cell?.toggleAttribute(`data-${name}`, Boolean(cell.querySelector(selector)));
  }
  // The bar's one progress bar counts the questions of the activity on show.
  showProgress() {
    const steps = this.find("Progress")?.steps;
    const progress = steps && String(steps.filter((step) => step && step !== "now").length / (steps.length + 1));
    if (!progress || progress === this.root.dataset.progress) return;
    this.root.dataset.progress = progress;
    this.root.toggleAttribute("data-quiz", Boolean(this.shown((block) => block.when === "retake")));
    this.root.dispatchEvent(new Event("cl-drawn", { bubbles: true }));
  }
  answered() {
    const { root, tapped: tapped2, state } = this;
    const [asked2, revision, cheered] = [questionOf(root), this.view.rev, this.find("Confetti")?.key];
    const busy = this.shown((block) => block.when === "timer" || block.draft);
    const move = this.moving.follow();
    const wasFinished = this.isFinishedQuiz();
    this.read();
    const changed = this.view.rev !== revision;
    const settle = tapped2 && changed ? holdStill(root, tapped2) : () => false;
    if (tapped2 && changed) Object.assign(state, { tries: state.tries + 1, opened: void 0 });
    if (changed && !this.find("Arena") && (tapped2 || state.menu === "game")) state.menu = void 0;
    this.draw();
    const isNewQuestion = asked2 !== questionOf(root);
    if (isNewQuestion && tapped2) askForEnglish(false);
    const heldStill = settle();
    move(this.find("Arena"));
    const cheer = this.find("Confetti")?.key;
    if (cheer && cheer !== cheered) effect("win");
    else if (tapped2 && changed) effect(this.find("Dock")?.tone);
    forgetSavedDrafts(root);
    this.events.answered(changed);
    this.unasked.answered(changed);
    this.makeOffer();
    if (tapped2 && !wasFinished && this.isFinishedQuiz())
      root.dispatchEvent(new Event("cl-finished", { bubbles: true }));
    if (heldStill || !root.contains(document.activeElement) || this.find("Stepper")) return;
    if (isNewQuestion) showQuestion(root);
    else if (!busy && changed) showRemark(root);
  }
  // A file is saved, text is copied and a link is opened, once, when it first appears.
  makeOffer() {
    const offer = ["Download", "Copy", "Outside"].map((type) => this.find(type)).find(Boolean);
    if (!offer || this.offered.has(offer.key)) return;
    this.offered.add(offer.key);
    this.actions[offer.type.toLowerCase()](offer.key);
  }
  stop() {
    clearTimeout(this.pause);
    this.stopping.abort();
    for (const stop of this.stops) stop();
    for (const part of [this.projection, this.counting, this.unasked, this.moving, this.steps]) part?.stop();
    fillPage(this.root, false);
    askForEnglish(false);
  }
};
function render({ model, el }) {
  offerMeanings();
  pairProse();
  const widget = new Widget(model, el);
  return () => widget.stop();
}

// cards_lesson/ui/static/kernel.js
var RECONNECT_WITHIN_MS = 3e3;
var CLIP_WITHIN_MS = 5e3;
var ONE_RETURN_MS = 100;
var ENDED = ["restarting", "autorestarting", "terminating", "dead"];
var toldOfReturn = /* @__PURE__ */ new WeakSet();
function tellOfReturn(kernel, model) {
  if (toldOfReturn.has(kernel)) return;
  toldOfReturn.add(kernel);
  setTimeout(() => toldOfReturn.delete(kernel), ONE_RETURN_MS);
  model.send({ returned: true });
}
function clipsFrom(model) {
  const [asked2, waiting] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
  model.on(
    "msg:custom",
    ({ clip }, [bytes] = []) => waiting.get(clip)?.(bytes?.byteLength && new Blob([bytes], { type: "audio/mpeg" }))
  );
  return (name) => {
    if (!asked2.has(name)) {
      const answer = new Promise((resolve) => {
        waiting.set(name, resolve);
        setTimeout(resolve, CLIP_WITHIN_MS);
      });
      asked2.set(name, answer);
      answer.then((blob) => blob || asked2.delete(name));
      model.send({ clip: name });
    }
    return asked2.get(name);
  };
}
function renderInJupyter({ model, el }) {
  const clip = clipsFrom(model);
  const { kernel, context } = model.widget_manager;
  openLinksInLab(el, model.widget_manager);
  if (!kernel) return render({ model: { ...model, clip }, el });
  async function resume(place) {
    const answer = await fetch(`${kernel.serverSettings.baseUrl}api`, { cache: "no-store" });
    if (answer.status >= 500) throw new Error(answer.statusText);
    return context ? runAgainInLab(place, context, kernel.name) : reloadInPlace();
  }
  const findPlace = () => context ? el.closest(".jp-NotebookPanel") : document.body;
  const watch = expectAnswers(model, findPlace, resume);
  let ended = false;
  let reconnecting;
  function check() {
    ended ||= kernel.isDisposed || ENDED.includes(kernel.status);
    if (ended || kernel.connectionStatus === "connected") {
      clearTimeout(reconnecting);
      reconnecting = void 0;
      watch.lose(ended ? "stopped" : void 0);
    } else {
      reconnecting ??= setTimeout(watch.lose, RECONNECT_WITHIN_MS, "offline");
    }
  }
  const signals2 = [kernel.statusChanged, kernel.connectionStatusChanged, kernel.disposed];
  for (const signal of signals2) signal.connect(check);
  const stopWatching = onReturn(el, () => {
    if (!ended && kernel.connectionStatus === "connected") tellOfReturn(kernel, model);
  });
  const unmount = render({ model: { ...watch.model, clip }, el });
  return () => {
    for (const signal of signals2) signal.disconnect(check);
    clearTimeout(reconnecting);
    watch.stop();
    stopWatching();
    unmount();
  };
}
export {
  bookmark,
  expectAnswers,
  reloadInPlace,
  render,
  renderInJupyter
};
