// What a solution or a file says goes into the page as text, never as markup.

export const byId = (id) => document.getElementById(id);

/** `name` is a tag with any classes, such as "p.note". */
export function element(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  made.append(...children);
  return made;
}

export function write(target, value) {
  const node = typeof target === "string" ? byId(target) : target;
  if (node.textContent !== String(value)) {
    node.textContent = value;
  }
}
