// The booklet in a frame that runs no script. Later versions are patched in, so it neither flickers nor loses its place.
function patch(page, html) {
  const fresh = new DOMParser().parseFromString(html, "text/html");
  for (const name of ["class", "lang", "dir"]) {
    page.documentElement.setAttribute(name, fresh.documentElement.getAttribute(name));
  }
  const style = fresh.querySelector("style").textContent;
  if (page.querySelector("style").textContent !== style) page.querySelector("style").textContent = style;

  const main = page.querySelector("main");
  const [old, wanted] = [[...main.children], [...fresh.querySelector("main").children]];
  wanted.forEach((part, place) => {
    if (!old[place]) main.append(part);
    else if (!old[place].isEqualNode(part)) old[place].replaceWith(part);
  });
  old.slice(wanted.length).forEach((part) => part.remove());
}

function refresh(frame) {
  const { html, place } = frame.wanted;
  if (frame.html !== html) patch(frame.contentDocument, html);
  frame.html = html;
  // Links would replace the preview with another site.
  frame.contentDocument.onclick = (event) => {
    const link = event.target.closest("a[href]");
    if (!link) return;
    event.preventDefault();
    if (/^https?:/.test(link.href)) window.open(link.href, "_blank", "noreferrer");
  };
  const target = frame.place !== place && frame.contentDocument.getElementById(place);
  frame.place = place;
  if (!target) return;
  const { top, bottom } = target.getBoundingClientRect();
  if (top < 0 || bottom > frame.clientHeight) frame.contentWindow.scrollBy({ top: top - 24, behavior: "smooth" });
}

export default function ({ parentElement, data }) {
  let frame = parentElement.querySelector("iframe");
  if (!frame) {
    frame = document.createElement("iframe");
    frame.title = "Preview of the booklet";
    frame.setAttribute("sandbox", "allow-same-origin");
    frame.style.cssText = "width:100%;height:calc(100vh - 15rem);min-height:420px;border:1px solid #c9d3da;border-radius:10px;box-sizing:border-box;background:#fff";
    frame.srcdoc = frame.html = data.html;
    frame.onload = () => refresh(Object.assign(frame, { ready: true }));
    parentElement.appendChild(frame);
  }
  frame.wanted = data;
  if (frame.ready) refresh(frame);
}
