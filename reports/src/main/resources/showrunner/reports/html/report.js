// The report is whole without this: it only enlarges a screen on a click or Enter.
const zoom = document.querySelector(".zoom");

function enlarge(event) {
  const shot = event.target.closest("main .shot");
  if (!shot) return;
  const { width, height } = shot.viewBox.baseVal;
  zoom.style.setProperty("--ratio", width / height);
  zoom.replaceChildren(shot.cloneNode(true));
  zoom.showModal();
}

document.addEventListener("click", enlarge);
document.addEventListener("keydown", (event) => event.key === "Enter" && enlarge(event));
zoom.addEventListener("click", () => zoom.close());
