// What Streamlit leaves out for someone with only a keyboard: a way into a popover, a place for the focus when its
// control goes, and a name for the card that a button such as Delete belongs to.
const MAIN = '[data-testid="stMain"]';
const POPOVER = '[data-testid="stPopoverBody"]';
const OPENER = '[data-testid="stPopoverButton"][aria-expanded="true"]';
const CARD = ["step", "item", "note", "loose", "project", "cover", "file"]
  .map((kind) => `[data-testid$="Block"][class*="st-key-${kind}-"]`)
  .join();

let isTyping = false;
let latest, onPage, inOverlay, standIn;

function controlsIn(scope) {
  const all = scope.querySelectorAll("a[href], button, input, textarea, summary, audio, video, [tabindex]");
  // While the focus is outside a popover, its controls keep their real tabindex in an attribute.
  return [...all].filter((each) => (each.dataset.tabindex ?? each.tabIndex) >= 0 && !each.disabled && each.offsetParent);
}

// A popover is drawn at the very end of the document, so Tab would reach it only after the whole page.
function tabThroughPopover(event) {
  const [opener, popover] = [document.querySelector(OPENER), document.querySelector(POPOVER)];
  if (event.key !== "Tab" || !opener) return;
  const controls = popover ? controlsIn(popover) : [];
  const isEntering = event.target === opener && !event.shiftKey;
  if (!isEntering && event.target !== controls.at(event.shiftKey ? 0 : -1)) return;
  event.preventDefault();
  (isEntering ? controls[0] : opener)?.focus();
}

function remember({ target }) {
  latest = target;
  if (target === standIn) return;
  const trail = [];
  for (let node = target; node.parentElement; node = node.parentElement) {
    trail.push([node.parentElement, [...node.parentElement.children].indexOf(node)]);
  }
  const key = target.closest('[data-testid="stElementContainer"]')?.className.match(/st-key-\S+/)?.[0];
  const place = { target, trail, key, path: location.pathname, overlay: target.closest('[role="dialog"]') };
  if (place.overlay) inOverlay = place;
  else [onPage, inOverlay] = [place, undefined];

  const card = target.closest(CARD);
  const title = card?.querySelector("strong, textarea, input");
  if (title) Object.assign(card, { role: "group", ariaLabel: title.value ?? title.textContent });
}

// The same control if it was drawn anew, and otherwise whatever stands in its place. Never another button, on which a
// second Enter could delete something.
function successor({ target, trail, key, path }) {
  if (path !== location.pathname) return document.querySelector(MAIN);
  if (target.matches('[data-testid="stExpandSidebarButton"]')) return document.querySelector("#stSidebar a");
  if (target.isConnected) return target.disabled ? target.closest('[data-testid="stElementContainer"]') : target;
  const twin = key && document.getElementsByClassName(key)[0];
  if (twin) return controlsIn(twin)[0] ?? twin;
  const [parent, index] = trail.find(([node]) => node.offsetHeight) ?? [document.body, 0];
  const heir = parent.children[index];
  return heir?.offsetHeight && heir.tabIndex < 0 && controlsIn(heir).length !== 1 ? heir : parent;
}

function keepFocus() {
  const [active, place] = [document.activeElement, inOverlay?.overlay.isConnected ? inOverlay : onPage];
  if (!isTyping || !place) return;
  const isLost = (active === document.body || active === latest) && (!latest.isConnected || latest.disabled);
  const next = (isLost || active === standIn) && successor(place);
  if (!next || next === active) return;
  if (next.tabIndex < 0) {
    standIn = next;
    next.tabIndex = -1;
    next.addEventListener("blur", () => next.removeAttribute("tabindex"), { once: true });
  }
  next.focus({ preventScroll: true });
}

// On a narrow screen the list of pages would stay open, over the page that was chosen.
function closePageList({ target }) {
  if (!target.closest?.("#stSidebar a")) return;
  setTimeout(() => {
    document.querySelector('#stSidebar[data-collapsed="false"] [data-testid="stSidebarCollapseButton"] button')?.click();
    document.querySelector(MAIN).focus();
  });
}

export default function () {
  if (window.keepsFocus) return;
  window.keepsFocus = true;
  window.addEventListener("keydown", () => (isTyping = true), true);
  window.addEventListener("pointerdown", () => (isTyping = false), true);
  window.addEventListener("keydown", tabThroughPopover, true);
  window.addEventListener("click", closePageList, true);
  window.addEventListener("focusin", remember, true);
  const changes = { subtree: true, childList: true, attributeFilter: ["disabled", "inert"] };
  // Not at once, since a change can come between one control's blur and the next one's focus.
  new MutationObserver(() => setTimeout(keepFocus)).observe(document.body, changes);
}
