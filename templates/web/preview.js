// Follows the server's updates. What has not changed is left alone, so nothing flickers or scrolls.
const updates = new EventSource("/updates");
const offline = document.getElementById("offline");
const words = (card) => [...card.querySelectorAll("img")].map((face) => face.alt).join();

function follow(part, fresh) {
  const kept = new Map([...part.children].map((child) => [child.outerHTML, child]));
  const wanted = [...fresh.children].map((child) => {
    const same = kept.get(child.outerHTML);
    kept.delete(child.outerHTML);
    const earlier = !same && child.id && document.getElementById(child.id);
    if (earlier && words(earlier) && words(earlier) !== words(child)) {
      child.classList.add("changed");
      child.addEventListener("animationend", () => child.classList.remove("changed"));
    }
    return same ?? child;
  });
  const staying = new Set(wanted);
  for (const child of [...part.children]) if (!staying.has(child)) child.remove();
  wanted.forEach((child, index) => {
    if (part.children[index] !== child) part.insertBefore(child, part.children[index] ?? null);
  });
}

updates.onmessage = (event) => {
  const template = document.createElement("template");
  template.innerHTML = JSON.parse(event.data);
  for (const fresh of template.content.querySelectorAll("[data-live]")) {
    if (fresh.dataset.title) document.title = fresh.dataset.title;
    follow(document.getElementById(fresh.id), fresh);
  }
  offline.hidden = true;
};
updates.onerror = () => {
  offline.hidden = false;
};
