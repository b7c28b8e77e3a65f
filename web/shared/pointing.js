/**
 * Lights a cell up in a diagram while the pointer is on its name in the words.
 * @param {HTMLElement} words
 * @param {(name: Element) => Element | null | undefined} diagramOf
 */
export function pointAtCells(words, diagramOf) {
  const light = document.createElementNS("http://www.w3.org/2000/svg", "rect");
  light.setAttribute("class", "pointed");
  words.addEventListener("pointerover", (event) => {
    const name = event.target instanceof Element ? event.target.closest(".cell") : null;
    const [, row, column] = /r(\d+)c(\d+)/.exec(name?.textContent ?? "") ?? [];
    const diagram = name && diagramOf(name);
    light.remove();
    if (diagram instanceof SVGElement) {
      const [origin, size] = [Number(diagram.dataset.origin), Number(diagram.dataset.cell)];
      const box = { x: origin + (Number(column) - 1) * size, y: origin + (Number(row) - 1) * size, width: size, height: size };
      Object.entries(box).forEach(([key, value]) => light.setAttribute(key, String(value)));
      diagram.append(light);
    }
  });
  words.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && light.remove());
}
